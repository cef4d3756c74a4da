//! What differs between shader compilers, and between dialects of WGSL.

use native_struct_core::DeviceAddress;
use native_struct_core::verify::{Selector, Shader, SourceLanguage};
use native_struct_test_support::{glslang, slang};
use native_struct_tests_shaders::{compile_with_naga, error, glsl, mismatches, structs, wgsl};

const FIRST: Selector<'_> = Selector::Binding { set: 0, binding: 0 };

structs! { struct Model { world: [[f32; 4]; 4] } }

#[test]
fn a_layout_on_which_compilers_disagree_is_refused_with_the_edit_that_settles_it() {
    structs! {
        struct Inner { a: f32 }
        struct Slot { a: f32, _pad0: [u8; 12] }
        struct AsNaga { x: f32, i: Slot, y: f32 }
        struct AsSpecified { x: f32, _pad0: [u8; 12], i: Inner, _pad1: [u8; 12], y: f32, _pad2: [u8; 12] }
    }
    let source = "struct Inner { @align(16) a: f32 } struct Outer { x: f32, i: Inner, y: f32 }";
    for report in [error(wgsl(source).check::<AsNaga>("Outer")), error(wgsl(source).check::<AsSpecified>("Outer"))] {
        assert!(report.contains("naga") && report.contains("@align(16)"), "{report}");
    }
    wgsl(&source.replace("i: Inner", "@align(16) i: Inner")).check::<AsSpecified>("Outer").unwrap();
}

#[test]
fn what_a_struct_does_not_need_never_stops_its_check() {
    structs! { struct Fog { near: f32, far: f32 } }
    let shader = wgsl(
        "enable subgroups;
         #import bevy_pbr::mesh_functions
         struct Fog { near: f32, far: f32 }
         struct Scene { view: View }
         var<push_constant> fog: Fog;
         fn main() {
         #ifdef SKINNED
             defined_elsewhere();
         #endif
         }",
    );
    shader.check::<Fog>("Fog").unwrap();
    shader.check::<Fog>(Selector::PushConstants).unwrap();
    let report = error(shader.check::<Fog>("Scene"));
    assert!(report.contains("`View`") && report.contains("line 4"), "{report}");
}

#[test]
#[ignore = "needs glslangValidator"]
fn the_user_can_say_that_a_stripped_module_is_hlsl() {
    let compile = |order: &str| {
        let source = format!(
            "cbuffer Model : register(b0) {{ {order} float4x4 world; }}; RWStructuredBuffer<float> result : register(u1);
             [numthreads(1, 1, 1)] void main() {{ result[0] = world[0][0]; }}"
        );
        let spirv = glslang::compile(&source, &["-D", "-g0", "-e", "main"]).unwrap();
        Shader::spirv(&spirv).unwrap().source(SourceLanguage::Hlsl)
    };
    assert!(mismatches(compile("row_major").check::<Model>(FIRST))[0].contains("is row-major"));
    compile("column_major").check::<Model>(FIRST).unwrap();
}

#[test]
#[ignore = "needs a network, for slangc"]
fn the_user_can_say_that_slang_compiled_glsl() {
    let source = "#version 450
        layout(binding = 0) uniform Model { mat4 world; } model;
        layout(binding = 1) buffer Result { vec4 value; } result;
        layout(local_size_x = 1) in;
        void main() { result.value = model.world[1]; }";
    let compile = |order: &str| {
        let spirv = slang::compile(source, &["-lang", "glsl", "-stage", "compute", "-entry", "main", order]).unwrap();
        Shader::spirv(&spirv).unwrap().source(SourceLanguage::Glsl)
    };
    // The flag speaks of Slang's rows, which are GLSL's columns.
    assert!(mismatches(compile("-matrix-layout-column-major").check::<Model>(FIRST))[0].contains("is row-major"));
    compile("-matrix-layout-row-major").check::<Model>(FIRST).unwrap();
}

#[test]
#[ignore = "needs glslangValidator"]
fn a_device_address_matches_a_buffer_reference() {
    structs! {
        struct Push { model: DeviceAddress<Model> }
        struct Narrow { model: u32, _pad0: u32 }
    }
    let shader = glsl(
        "#extension GL_EXT_buffer_reference : require
         layout(buffer_reference) buffer Model { mat4 world; };
         layout(push_constant) uniform Push { Model model; };",
        &[],
    );
    shader.check::<Push>("Push").unwrap();
    assert!(mismatches(shader.check::<Narrow>("Push"))[0].ends_with("change its type to `u64`"));
}

#[test]
fn a_matrix_that_naga_splits_into_columns_is_still_a_matrix() {
    structs! {
        struct Sprite { transform: [[f32; 2]; 3], depth: f32, _pad0: f32, pair: [[[f32; 2]; 2]; 2] }
        struct Narrow { transform: [[f32; 2]; 2], _pad0: [f32; 2], depth: f32, _pad1: f32, pair: [[[f32; 2]; 2]; 2] }
        struct Retyped { transform: [[u32; 2]; 3], depth: f32, _pad0: f32, pair: [[[f32; 2]; 2]; 2] }
    }
    let source = "struct Sprite { transform: mat3x2f, depth: f32, pair: array<mat2x2f, 2> }
        @group(0) @binding(0) var<uniform> sprite: Sprite;
        @compute @workgroup_size(1) fn main() { let copy = sprite; }";
    for has_names in [true, false] {
        let shader = Shader::spirv(&compile_with_naga(source, has_names)).unwrap();
        shader.check::<Sprite>(FIRST).unwrap();
        assert_eq!(mismatches(shader.check::<Narrow>(FIRST)).len(), 1);
        assert_eq!(mismatches(shader.check::<Retyped>(FIRST)).len(), 1);
    }
}
