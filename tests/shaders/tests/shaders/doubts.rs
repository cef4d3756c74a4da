//! Where a module leaves open what is meant, a check asks. It never guesses, and it overlooks no block.

use native_struct_core::NativeStruct;
use native_struct_core::verify::{Selector, Shader, SourceLanguage};
use native_struct_test_support::{glslang, slang};
use native_struct_tests_shaders::{compile_with_naga, error, glsl, mismatches, structs, wgsl};

const FIRST: Selector<'static> = Selector::Binding { set: 0, binding: 0 };

#[test]
#[ignore = "needs glslangValidator"]
fn a_specialization_constant_may_not_grow_an_array_into_what_follows() {
    structs! { struct Two { #[native(array)] w: [f32; 2], bias: f32 } }
    let shader = glsl(
        "layout(constant_id = 0) const int TAPS = 2;
        struct Row { float w[TAPS]; };
        layout(binding = 0) buffer B { float w[TAPS]; float bias; };
        layout(binding = 1) buffer Rows { Row rows[]; } rows;",
        &[],
    );
    shader.check::<Two>("B").unwrap();
    let grown = shader.constant("TAPS", 4);
    assert!(
        error(grown.check::<Two>("B")).contains("the members of `B` overlap: `w` ends at 16, and `bias` starts at 8")
    );
    assert!(error(grown.check_element::<Two>("Rows")).contains("the elements of `array<Row>` overlap"));
}

#[test]
#[ignore = "needs glslangValidator"]
fn a_matrix_of_no_recorded_language_asks_for_source() {
    structs! {
        struct Columns { m: [[f32; 4]; 3] }
        struct Plain { m: [f32; 4] }
    }
    let source = "cbuffer C : register(b0) { float4x3 m; }; cbuffer D : register(b1) { float4 v; };
        RWStructuredBuffer<float> o : register(u2); [numthreads(1, 1, 1)] void main() { o[0] = m[1][2] + v.x; }";
    let shader = Shader::spirv(&glslang::compile(source, &["-D", "-e", "main", "-g0"]).unwrap()).unwrap();
    assert!(error(shader.check::<Columns>(FIRST)).contains("give `source` as `glsl`, `hlsl` or `slang`"));
    shader.check::<Plain>(Selector::Binding { set: 0, binding: 1 }).unwrap();
    shader.source(SourceLanguage::Hlsl).check::<Columns>(FIRST).unwrap();
}

#[test]
#[ignore = "needs glslangValidator"]
fn push_constants_that_start_late_ask_for_base() {
    structs! {
        struct Own { a: f32 }
        struct Shared { _pad: [u8; 64], a: f32 }
    }
    let shader = glsl("layout(push_constant) uniform P { layout(offset = 64) float a; };", &[]);
    for selector in [Selector::PushConstants, Selector::Name("P")] {
        assert!(error(shader.check::<Shared>(selector)).contains("the push constants start at 64: give `base`"));
        shader.clone().base(64).check::<Own>(selector).unwrap();
        shader.clone().base(0).check::<Shared>(selector).unwrap();
    }
}

#[test]
#[ignore = "needs glslangValidator, and a network"]
fn blocks_of_a_descriptor_heap_and_of_a_shader_record_are_listed() {
    structs! { struct Model { p: [f32; 3], w: f32 } }
    let heap = "#version 460
        #extension GL_EXT_descriptor_heap : require
        layout(descriptor_heap) buffer Model { vec3 p; float w; } models[];
        void main() { models[0].w = 1; }";
    let record = "#version 460
        #extension GL_EXT_ray_tracing : require
        layout(shaderRecordEXT) buffer Model { vec3 p; float w; };
        void main() { float x = w; }";
    let heap = glslang::compile_with_new_release(heap, &["--target-env", "vulkan1.3"]);
    for module in [heap, glslang::compile(record, &["-S", "rgen", "--target-env", "spirv1.4"])] {
        let shader = Shader::spirv(&module.unwrap()).unwrap();
        assert_eq!(shader.unchecked_buffers().unwrap(), ["an unknown binding: `Model`"]);
        shader.check::<Model>("Model").unwrap();
        assert!(shader.unchecked_buffers().unwrap().is_empty());
    }
}

#[test]
#[ignore = "needs spirv-as"]
fn decorations_of_a_group_are_read() {
    structs! { struct B { a: f32, _pad: [f32; 3], w: [native_struct_core::Padded<f32>; 2] } }
    let text = r#"OpCapability Shader
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main"
        OpExecutionMode %main LocalSize 1 1 1
        OpDecorate %late Offset 16
        %late = OpDecorationGroup
        OpDecorate %wide ArrayStride 16
        %wide = OpDecorationGroup
        OpDecorate %slot DescriptorSet 0
        OpDecorate %slot Binding 0
        %slot = OpDecorationGroup
        OpGroupMemberDecorate %late %B 1
        OpGroupDecorate %wide %array
        OpGroupDecorate %slot %b
        OpMemberDecorate %B 0 Offset 0
        OpDecorate %B Block
        %void = OpTypeVoid
        %signature = OpTypeFunction %void
        %float = OpTypeFloat 32
        %uint = OpTypeInt 32 0
        %two = OpConstant %uint 2
        %array = OpTypeArray %float %two
        %B = OpTypeStruct %float %array
        %pointer = OpTypePointer Uniform %B
        %b = OpVariable %pointer Uniform
        %main = OpFunction %void None %signature
        %start = OpLabel
        OpReturn
        OpFunctionEnd"#;
    Shader::spirv(&glslang::assemble(text).unwrap()).unwrap().check::<B>(FIRST).unwrap();
}

#[test]
fn entry_chooses_among_the_buffers_of_one_slot() {
    structs! {
        struct Near { near: f32 }
        struct Count { count: u32 }
    }
    let source = "struct Near { near: f32 } struct Count { count: u32 }
        var<immediate> pushed_near: Near; var<immediate> pushed_count: Count;
        @group(0) @binding(0) var<storage> near: Near; @group(0) @binding(0) var<storage> total: Count;
        fn helper() -> f32 { return pushed_near.near + near.near; }
        @compute @workgroup_size(1) fn first() { let x = helper(); }
        @compute @workgroup_size(1) fn second() { let x = pushed_count.count + total.count; }";
    for shader in [wgsl(source), Shader::spirv(&compile_with_naga(source, true)).unwrap()] {
        for selector in [FIRST, Selector::PushConstants] {
            shader.clone().entry("first").check::<Near>(selector).unwrap();
            shader.clone().entry("second").check::<Count>(selector).unwrap();
            assert!(shader.clone().entry("second").check::<Near>(selector).is_err());
            assert!(error(shader.clone().entry("third").check::<Near>(selector)).contains("it has `first`, `second`"));
        }
        shader.check::<Count>(Selector::Entry("second")).unwrap();
        assert!(error(shader.check::<Near>(FIRST)).contains("choose it by its name: `near`, `total`"));
    }
}

#[test]
fn a_check_of_vertex_inputs_refuses_each_option_that_it_cannot_obey() {
    structs! { #[native(vertex)] struct Vertex { uv: [f32; 2] } }
    let shader = wgsl("@vertex fn main(@location(0) uv: vec2f) {}");
    let check = |shader: Shader| shader.check_vertex_inputs("main", &[Vertex::LAYOUT]);
    check(shader.clone()).unwrap();
    assert!(error(check(shader.clone().base(16))).contains("remove `base`"));
    assert!(error(check(shader.clone().entry("main"))).contains("remove it"));
    assert!(error(check(shader.row_major("uv"))).contains("remove `row_major(\"uv\")`"));
}

#[test]
#[ignore = "needs a network"]
fn an_integer_matrix_of_slang_is_row_major() {
    structs! {
        struct Rows { m: [[i32; 4]; 4] }
        struct Columns { #[native(matrix)] m: [[i32; 4]; 4] }
    }
    let source = r#"struct S { int4x4 m; }; RWStructuredBuffer<S> s;
        [shader("compute")] [numthreads(1, 1, 1)] void main() { s[0].m[1][2] = 1; }"#;
    let shader = Shader::spirv(&slang::compile(source, &[]).unwrap()).unwrap();
    shader.check::<Rows>("S").unwrap();
    assert!(mismatches(shader.check::<Columns>("S"))[0].contains("is row-major"));
}

#[test]
fn a_list_of_buffers_fails_where_a_slip_may_hide_one() {
    let listed = |source| native_struct_tests_shaders::error(wgsl(source).unchecked_buffers());
    assert!(listed("@group(0) @binding(0) vr<uniform> a: f32;").contains("expected `var` and a name"));
    assert!(listed("const A = 1; /* @group(0) @binding(0) var<uniform> a: f32;").contains("comment is not closed"));
    assert_eq!(wgsl("const A = 1; /* a */ // /*").unchecked_buffers(), Ok(Vec::new()));
}
