//! `verify::Shader` on what glslang makes of GLSL and HLSL.

use glam::Mat4;
use native_struct_core::verify::{Selector, Shader};
use native_struct_core::{Bool32, Padded};
use native_struct_test_support::glslang;
use native_struct_tests_shaders::{error, glsl, hlsl, mismatches, structs};

const BLUR: &str = "
    struct Blur { float weights[4]; };
    layout(std140, set = 1, binding = 2) uniform Settings { Blur fixed_blur; };
    layout(std430, set = 1, binding = 3) buffer Blurs { Blur blurs[]; };
    layout(push_constant) uniform Push { bool enabled; float radius; };";

structs! {
    struct Blur140 { weights: [Padded<f32>; 4] }
    struct Blur430 { #[native(array)] weights: [f32; 4] }
    struct Push { enabled: Bool32, radius: f32 }
}

#[test]
#[ignore = "needs glslangValidator"]
fn a_struct_held_in_two_layouts_passes_only_where_one_is_chosen() {
    let shader = glsl(BLUR, &[]);
    let (as_std140, as_std430) = (error(shader.check::<Blur140>("Blur")), error(shader.check::<Blur430>("Blur")));
    assert!(as_std140.starts_with("`Blur140` does not match the shader's `Blur` (set 1, binding 3)"), "{as_std140}");
    assert!(as_std430.starts_with("`Blur430` does not match the shader's `Blur` (set 1, binding 2)"), "{as_std430}");
    assert!(
        as_std430
            .contains("has stride 4, but the shader's `array<f32, 4>` has 16: change its type to `[Padded<f32>; 4]`")
    );
    assert!(as_std430.contains("The shader has 2 layouts for `Blur`"), "{as_std430}");
    shader.check::<Blur140>("Settings").unwrap();
    shader.check_element::<Blur430>("Blurs").unwrap();
}

#[test]
#[ignore = "needs glslangValidator"]
fn one_struct_at_two_strides_matches_neither_size() {
    structs! { struct Pair { a: f32, b: f32 } }
    let source = "struct Pair { float a, b; };
        layout(std140, binding = 0) buffer A { Pair wide[]; }; layout(std430, binding = 1) buffer B { Pair tight[]; };";
    assert!(mismatches(glsl(source, &[]).check::<Pair>("Pair"))[0].contains("has stride 16"));
}

#[test]
#[ignore = "needs glslangValidator"]
fn without_names_a_block_is_chosen_by_binding_and_paired_by_order() {
    structs! {
        struct Swapped { radius: f32, enabled: Bool32 }
        struct Short { enabled: Bool32, _pad0: f32 }
    }
    let shader = glsl(BLUR, &["-g0"]);
    shader.check::<Blur140>(Selector::Binding { set: 1, binding: 2 }).unwrap();
    shader.check_element::<Blur430>(Selector::Binding { set: 1, binding: 3 }).unwrap();
    shader.check::<Blur430>(Selector::Binding { set: 1, binding: 3 }).unwrap();
    shader.check::<Push>(Selector::PushConstants).unwrap();
    assert!(shader.check::<Blur430>(Selector::Binding { set: 1, binding: 2 }).is_err());
    assert_eq!(mismatches(shader.check::<Swapped>(Selector::PushConstants)).len(), 2);
    assert_eq!(
        mismatches(shader.check::<Short>(Selector::PushConstants)),
        ["`Short` lacks the shader's member 1 (`f32` at 4): add a field of type `f32`"]
    );
    assert!(error(shader.check::<Push>("Push")).contains("choose a buffer with `Selector::Binding`"));
}

#[test]
#[ignore = "needs glslangValidator"]
fn a_row_major_matrix_passes_only_where_the_field_is_said_to_hold_rows() {
    structs! { struct Model { view: Mat4, bones: [[[f32; 4]; 3]; 2] } }
    let shader = glsl("layout(binding = 0) uniform Model { mat4 view; layout(row_major) mat4x3 bones[2]; };", &[]);
    let wrong = mismatches(shader.check::<Model>("Model"));
    assert!(
        matches!(&wrong[..], [only] if only.starts_with("`Model::bones`") && only.contains("is row-major")),
        "{wrong:?}"
    );
    let shader = shader.row_major("bones");
    shader.check::<Model>("Model").unwrap();
    assert!(mismatches(shader.row_major("view").check::<Model>("Model"))[0].contains("is column-major"));
}

#[test]
#[ignore = "needs glslangValidator"]
fn hlsl_matrices_are_judged_in_hlsl_terms() {
    structs! { struct Model { world: [[f32; 4]; 4], rows: [[f32; 4]; 3] } }
    let shader = hlsl(
        "cbuffer Model { float3x4 world; row_major float3x4 rows; }; RWStructuredBuffer<float> result;
         [numthreads(1, 1, 1)] void main() { result[0] = world[0][0] + rows[0][0]; }",
    );
    let wrong = mismatches(shader.check::<Model>("Model"));
    assert!(
        matches!(&wrong[..], [only] if only.starts_with("`Model::rows`") && only.contains("is row-major")),
        "{wrong:?}"
    );
    shader.row_major("rows").check::<Model>("Model").unwrap();
}

#[test]
#[ignore = "needs glslangValidator"]
fn the_copy_of_a_struct_for_local_variables_is_ignored() {
    let source = format!(
        "#version 450\n{BLUR}\nstruct Local {{ float x; }};
         void main() {{ Blur copy = fixed_blur; Local local = Local(copy.weights[0]); blurs[0].weights[0] = local.x; }}"
    );
    let shader = Shader::spirv(&glslang::compile(&source, &[]).unwrap()).unwrap();
    assert!(error(shader.check::<Blur140>("Blur")).contains("has 2 layouts"));
    assert!(
        error(shader.check::<Blur140>("Local")).contains("Its structs and blocks: `Blur`, `Blurs`, `Push`, `Settings`")
    );
}

#[test]
#[ignore = "needs glslangValidator"]
fn device_addresses_descriptor_arrays_and_specialized_lengths_are_understood() {
    structs! {
        struct Node { next: u64, value: f32 }
        struct Lists { head: u64, counts: [u32; 5] }
        struct Longer { head: u64, counts: [u32; 6] }
    }
    let shader = glsl(
        "#extension GL_EXT_buffer_reference : require
         layout(constant_id = 0) const int COUNT = 5;
         layout(buffer_reference) buffer Node;
         layout(buffer_reference, std430) buffer Node { Node next; float value; };
         layout(std430, binding = 4) buffer Lists { Node head; uint counts[COUNT]; } lists[3];",
        &[],
    );
    shader.check::<Node>("Node").unwrap();
    shader.check::<Lists>(Selector::Binding { set: 0, binding: 4 }).unwrap();
    assert!(mismatches(shader.check::<Longer>("lists"))[0].contains("`array<u32, 5>`"));
}
