//! Every byte that a shader declares must be accounted for: nothing passes by being skipped.

use native_struct_core::verify::Selector;
use native_struct_tests_shaders::{glsl, mismatches, structs, wgsl};

#[test]
#[ignore = "needs glslangValidator"]
fn a_struct_must_cover_the_padding_that_ends_its_block() {
    structs! {
        struct Short { uv: [f32; 2], index: u32, _pad: u32 }
        struct Whole { uv: [f32; 2], index: u32, _pad: [u32; 2] }
    }
    let shader = glsl("layout(push_constant) uniform Push { vec2 uv; uint index; uint _pad[2]; };", &[]);
    assert_eq!(
        mismatches(shader.check::<Short>("Push")),
        ["`Short` has size 16, but the shader's has 20: add 4 bytes of padding, or fix its fields"]
    );
    shader.check::<Whole>("Push").unwrap();
}

#[test]
#[ignore = "needs glslangValidator"]
fn a_struct_must_cover_a_member_that_it_leaves_unset() {
    structs! {
        struct Short { color: [f32; 4], _unused: u8 }
        struct Whole { color: [f32; 4], _unused: [f32; 16] }
        struct Outer { scale: [f32; 4], inner: Short }
    }
    let shader = glsl(
        "struct Inner { vec4 color; mat4 unused; };
         layout(push_constant) uniform Push { vec4 color; mat4 unused; };
         layout(binding = 0) uniform Nested { vec4 scale; Inner inner; };
         layout(binding = 1) uniform Wrapper { Inner wrapped; };
         layout(binding = 2) buffer Head { vec4 color; mat4 unused; uint items[]; } head;",
        &[],
    );
    for block in ["Push", "Wrapper", "Head"] {
        assert!(
            mismatches(shader.check::<Short>(block))[0].starts_with("`Short` has size 20, but the shader's has 80")
        );
        shader.check::<Whole>(block).unwrap();
    }
    assert!(mismatches(shader.check::<Outer>("Nested"))[0].contains("but the shader's has 96"));
}

#[test]
fn the_head_of_a_block_must_cover_its_padding() {
    structs! {
        struct Short { count: u32, _pad: u32 }
        struct Whole { count: u32, _pad: [u32; 3] }
    }
    let shader = wgsl("struct Block { count: u32, _pad: array<u32, 3>, items: array<vec4f> }");
    assert!(mismatches(shader.check::<Short>("Block"))[0].contains("has size 8, but the shader's has 16"));
    shader.check::<Whole>("Block").unwrap();
}

#[test]
#[ignore = "needs glslangValidator"]
fn an_array_whose_length_is_computed_is_no_run_time_array() {
    structs! {
        struct Count { n: u32 }
        struct Five { n: u32, w: [f32; 5] }
        struct Six { n: u32, w: [f32; 6] }
    }
    let source = "layout(constant_id = 0) const int N = 3; layout(binding = 0) buffer B { uint n; float w[N * 2]; };";
    let shader = glsl(source, &[]);
    assert!(mismatches(shader.check::<Count>("B"))[0].starts_with("`Count` lacks the shader's `w`"));
    assert!(mismatches(shader.check::<Five>("B"))[0].contains("is `array<f32, 6>` in the shader"));
    shader.check::<Six>("B").unwrap();
}

#[test]
#[expect(non_snake_case, reason = "these are the shader's names")]
fn an_underscore_and_a_capital_start_a_real_name() {
    structs! {
        #[native(no_accessors)]
        struct Right { _Mask: [u32; 4], _Tint: [f32; 4] }
        struct Renamed { #[native(c_name = "_Mask")] mask: [u32; 4], _tint: [f32; 4] }
        #[native(no_accessors)]
        struct Swapped { _Tint: [f32; 4], _Mask: [u32; 4] }
        #[native(no_accessors)]
        struct Retyped { _Mask: [f32; 4], _Tint: [f32; 4] }
        #[native(no_accessors)]
        struct Extra { _Mask: [u32; 4], _Tint: [f32; 4], _Gain: f32 }
    }
    let shader = wgsl("struct Material { _Mask: vec4u, _Tint: vec4f }");
    shader.check::<Right>("Material").unwrap();
    shader.check::<Renamed>("Material").unwrap();
    assert_eq!(
        mismatches(shader.check::<Swapped>("Material")),
        [
            "`Swapped::_Tint` is at 0, but the shader reads it at 16: move it after `_Mask`",
            "`Swapped::_Mask` is at 16, but the shader reads it at 0: make it the first field",
        ]
    );
    assert!(mismatches(shader.check::<Retyped>("Material"))[0].contains("is `vec4<u32>` in the shader"));
    assert!(mismatches(shader.check::<Extra>("Material"))[0].starts_with("`Extra::_Gain` is not in the shader"));
    let renamed = wgsl("struct Material { _Mask: vec4u, color: vec4f }");
    assert!(mismatches(renamed.check::<Right>("Material"))[0].starts_with("`Right::_Tint` is named `color`"));
}

#[test]
fn only_a_fillers_word_makes_such_a_name_padding() {
    structs! { struct S { a: f32, _pad0: [u8; 4] } }
    for name in ["_Pad", "_PAD7", "_Padding0", "_Reserved", "_UnusedBits", "_p1", "_0"] {
        wgsl(&format!("struct S {{ a: f32, {name}: f32 }}")).check::<S>("S").unwrap();
    }
    for name in ["_gain", "_Gain", "_Paddle", "_Reservoir"] {
        assert_eq!(
            mismatches(wgsl(&format!("struct S {{ a: f32, {name}: f32 }}")).check::<S>("S")),
            [format!("`S` lacks the shader's `{name}` (`f32` at 4): add a field of type `f32`")]
        );
    }
}

#[test]
fn a_struct_with_a_second_real_member_is_no_wrapper() {
    structs! { struct Padded { slots: [native_struct_core::Padded<f32>; 2] } }
    let source = "struct Slot { value: f32, @size(12) _Weight: f32 } struct S { slots: array<Slot, 2> }";
    assert!(mismatches(wgsl(source).check::<Padded>("S"))[0].contains("is `array<Slot, 2>` in the shader"));
    wgsl(&source.replace("_Weight", "_pad")).check::<Padded>("S").unwrap();
}

#[test]
fn padding_of_one_name_has_one_offset() {
    structs! {
        struct Swapped { _tint: [f32; 4], _mask: [u32; 4] }
        struct Fillers { a: f32, _pad1: f32, _pad0: f32 }
    }
    assert_eq!(
        mismatches(wgsl("struct S { _mask: vec4u, _tint: vec4f }").check::<Swapped>("S")),
        [
            "`Swapped::_tint` is at 0, but the shader reads it at 16: move it after `_mask`",
            "`Swapped::_mask` is at 16, but the shader reads it at 0: make it the first field",
        ]
    );
    assert_eq!(mismatches(wgsl("struct S { a: f32, _pad0: f32, _pad1: f32 }").check::<Fillers>("S")).len(), 2);
}

#[test]
fn fillers_may_be_numbered_otherwise_where_rust_also_fills_the_shaders_gaps() {
    structs! { struct S { a: f32, _pad0: [u8; 12], b: [f32; 3], _pad1: f32 } }
    wgsl("struct S { a: f32, b: vec3f, _pad0: f32 }").check::<S>("S").unwrap();
}

#[test]
fn two_fields_cannot_stand_for_one_member() {
    structs! { struct S { a: f32, #[native(c_name = "a")] again: f32 } }
    let wrong = mismatches(wgsl("struct S { a: f32, b: f32 }").check::<S>("S"));
    assert!(matches!(&wrong[..], [line] if line.starts_with("`S::again` is named `b`")), "{wrong:?}");
}

#[test]
#[ignore = "needs glslangValidator"]
fn the_step_of_a_buffer_reference_is_a_stride() {
    structs! {
        struct Tight { x: f32, y: f32, z: f32 }
        struct Aligned { x: f32, y: f32, z: f32, _pad: f32 }
    }
    let source = "#version 450
        #extension GL_EXT_buffer_reference2 : require
        layout(buffer_reference, std430, buffer_reference_align = 16) buffer Point { float x, y, z; };
        layout(push_constant) uniform Push { Point points; uint index; };
        void main() { points[index].x = 1.0; }";
    let spirv = native_struct_test_support::glslang::compile(source, &[]).unwrap();
    let shader = native_struct_core::verify::Shader::spirv(&spirv).unwrap();
    assert!(mismatches(shader.check::<Tight>("Point"))[0].contains("has stride 16"));
    shader.check::<Aligned>("Point").unwrap();
}

#[test]
#[ignore = "needs glslangValidator"]
fn without_names_members_are_paired_by_offset() {
    structs! {
        struct Push { a: f32, b: u32 }
        struct Swapped { b: u32, a: f32 }
    }
    let source = "layout(push_constant) uniform Push { layout(offset = 4) uint b; layout(offset = 0) float a; };";
    let shader = glsl(source, &["-g0"]);
    shader.check::<Push>(Selector::PushConstants).unwrap();
    assert_eq!(mismatches(shader.check::<Swapped>(Selector::PushConstants)).len(), 2);
}
