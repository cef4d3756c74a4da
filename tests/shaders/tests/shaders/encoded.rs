//! Encoded structs: placed by their shader, or by a rule and then compared with it.

use glam::{Mat3, Vec2, Vec3};
use native_struct_core::prelude::*;
use native_struct_core::verify::Shader;
use native_struct_core::{Spaced, WithTail};
use native_struct_tests_shaders::{mismatches, structs, wgsl};

structs! {
    #[derive(Debug, PartialEq)]
    #[native(wgsl("shaders/scene.wgsl"), encode)]
    struct Light { basis: Mat3, color: Vec3, _unused_name: u64, intensity: f32 }
    #[derive(Debug, PartialEq)]
    struct Particle { age: f32, position: Vec3 }
}

const LIGHT: Light = Light {
    intensity: 1.0,
    color: Vec3::new(2.0, 3.0, 4.0),
    basis: Mat3::from_cols_array(&[5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0]),
    _unused_name: 0,
};
const LIGHT_ON_THE_GPU: [f32; 20] =
    [1., 0., 0., 0., 2., 3., 4., 0., 5., 6., 7., 0., 8., 9., 10., 0., 11., 12., 13., 0.];

fn floats(bytes: &[u8]) -> Vec<f32> {
    words(bytes).into_iter().map(f32::from_bits).collect()
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.chunks(4).map(|word| u32::from_ne_bytes(word.try_into().unwrap())).collect()
}

#[test]
fn each_field_goes_where_the_shader_reads_it_whatever_their_order() {
    assert_eq!(Light::GPU_SIZE, 80);
    assert_eq!(floats(&Light { _unused_name: u64::MAX, ..LIGHT }.gpu_bytes()), LIGHT_ON_THE_GPU);
    assert_eq!(Light::read_gpu(&LIGHT.gpu_bytes()).unwrap(), LIGHT);
    assert_eq!(Light::read_gpu_vec(&[LIGHT; 3].gpu_bytes()).unwrap(), [LIGHT; 3]);
}

#[test]
fn spaced_elements_are_placed_by_the_shader() {
    let bytes = Spaced::new(&[LIGHT; 2], 256).unwrap().gpu_bytes().to_vec();
    assert_eq!(floats(&bytes), [&LIGHT_ON_THE_GPU[..], &[0.0; 44], &LIGHT_ON_THE_GPU].concat());
}

#[test]
fn size_align_truth_values_and_the_shaders_wrappers_are_followed() {
    structs! {
        #[derive(Debug, PartialEq)]
        #[native(wgsl("shaders/water.wgsl"), encode)]
        struct Spread { slots: [f32; 2], is_lit: bool, basis: [[f32; 3]; 3], b: [u32; 2], a: f32 }
    }
    let spread = Spread { a: 1.0, b: [2, 3], is_lit: true, basis: [[4.0; 3]; 3], slots: [5.0, 6.0] };
    let mut expected = [0; 32];
    for (index, value) in [(0, 1.0_f32), (24, 5.0), (28, 6.0)] {
        expected[index] = value.to_bits();
    }
    expected[8..11].copy_from_slice(&[2, 3, 1]);
    (12..24).filter(|index| index % 4 != 3).for_each(|index| expected[index] = 4.0_f32.to_bits());
    assert_eq!(words(&spread.gpu_bytes()), expected);
    assert_eq!(Spread::read_gpu(&spread.gpu_bytes()).unwrap(), spread);
}

#[test]
fn nested_structs_and_imports_follow_the_shader() {
    structs! {
        struct Wave { height: f32, direction: Vec2 }
        #[native(wgsl("shaders/water.wgsl", imports("shaders/common"), defines(FOAM = false, WAVES = 2)), encode)]
        struct Water { waves: [Wave; 2], level: f32 }
    }
    let water = Water { level: 1.0, waves: [Wave { direction: Vec2::new(2.0, 3.0), height: 4.0 }; 2] };
    assert_eq!(floats(&water.gpu_bytes()), [1., 0., 2., 3., 4., 0., 2., 3., 4., 0.]);
}

#[test]
fn a_tail_is_placed_by_the_shader_and_read_back() {
    structs! {
        #[native(wgsl("shaders/scene.wgsl"), encode)]
        struct Particles { count: u32, #[native(tail, len = count)] items: [Particle; 0] }
    }
    let items = [Particle { position: Vec3::new(1.0, 2.0, 3.0), age: 4.0 }; 2];
    let bytes = WithTail::new(&Particles::DEFAULT, &items).unwrap().gpu_bytes().to_vec();
    assert_eq!(words(&bytes[..16]), [2, 0, 0, 0]);
    assert_eq!(floats(&bytes[16..]), [1., 2., 3., 4., 1., 2., 3., 4.]);
    let (head, read) = WithTail::<Particles>::read(&bytes).unwrap();
    assert_eq!((head.count, &read[..]), (2, &items[..]));
}

#[test]
fn an_element_takes_the_stride_of_its_array() {
    structs! {
        #[native(wgsl("shaders/scene.wgsl", binding(1, 2), element), encode)]
        struct OfBlock { age: f32, position: Vec3 }
        #[native(wgsl("shaders/scene.wgsl", name = "previous"), encode)]
        struct OfArray { age: f32, position: Vec3 }
    }
    assert_eq!(floats(&[OfBlock { age: 2.0, position: Vec3::ONE }; 2].gpu_bytes()), [1., 1., 1., 2., 1., 1., 1., 2.]);
    assert_eq!(floats(&OfArray { age: 2.0, position: Vec3::ONE }.gpu_bytes()), [1., 1., 1., 2.]);
}

#[test]
fn stages_place_a_struct_together_and_a_base_moves_its_start() {
    structs! {
        #[native(wgsl("shaders/water.wgsl", name = "VertexPush", partial), encode)]
        #[native(wgsl("shaders/water.wgsl", name = "FragmentPush", partial))]
        struct Both { tint: [f32; 4], model: [[f32; 4]; 4] }
        #[native(wgsl("shaders/water.wgsl", push_constants, base = 64), encode)]
        struct Late { frame: u32, tint: [f32; 4] }
    }
    let both = Both { tint: [2.0; 4], model: [[1.0; 4]; 4] };
    assert_eq!(floats(&both.gpu_bytes()), [&[1.0; 16][..], &[2.0; 4]].concat());
    assert_eq!(words(&Late { frame: 7, tint: [0.0; 4] }.gpu_bytes()), [0, 0, 0, 0, 7, 0, 0, 0]);
}

#[test]
fn a_rules_placement_is_what_is_compared() {
    structs! {
        #[native(c_name = "Light", wgsl("shaders/scene.wgsl"), encode(wgsl_uniform))]
        struct ByRule { intensity: f32, color: Vec3, basis: Mat3 }
        #[native(encode(scalar))]
        struct Packed { intensity: f32, color: Vec3, basis: Mat3 }
    }
    let scene = Shader::wgsl_file("shaders/scene.wgsl").unwrap();
    scene.check::<ByRule>("Light").unwrap();
    scene.check::<Light>("Light").unwrap();
    assert_eq!(
        mismatches(scene.check::<Packed>("Light"))[0],
        "`Packed::color` is at 4, but the shader reads it at 16: fix its fields, choose the shader's rule, or let the \
         shader place it with `encode` alone"
    );
}

#[test]
fn a_second_shader_must_agree_with_the_one_that_places_a_struct() {
    let other = wgsl("struct Light { color: vec3f, intensity: f32, basis: mat3x3f }");
    let wrong = mismatches(other.check::<Light>("Light"));
    assert_eq!(
        wrong[0],
        "`Light::basis` is at 32, but the shader reads it at 16: another shader places the struct, so make the two agree"
    );
    assert_eq!(wrong.len(), 3);
}

#[test]
fn a_field_that_the_encoder_skips_fills_no_member() {
    structs! { #[native(encode(std430))] struct S { a: f32, #[native(declared)] _x: f32 } }
    assert_eq!(
        mismatches(wgsl("struct S { a: f32, x: f32 }").check::<S>("S")),
        [
            "`S::_x` starts with `_`, so it does not fill the shader's `x`: drop the `_`, and give it that name with `c_name`"
        ]
    );
}

#[test]
fn an_array_of_encoded_structs_is_compared_as_it_is_uploaded() {
    structs! { #[native(encode(std140))] struct Range { low: u32, high: u32 } }
    type Grid = [[Range; 2]; 3];
    assert_eq!(Grid::GPU_SIZE, 96);
    let check = |high_size: usize| {
        let range = format!("struct Range {{ low: u32, @size({high_size}) high: u32 }}");
        let grids = "@group(0) @binding(0) var<storage> grids: array<array<array<Range, 2>, 3>>;";
        wgsl(&format!("{range} {grids}")).check_element::<Grid>("grids")
    };
    let wrong = mismatches(check(4));
    assert!(wrong.len() == 1 && wrong[0].contains("has stride 16, but"), "{wrong:?}");
    assert!(wrong[0].contains("choose the shader's rule"), "{wrong:?}");
    check(12).unwrap();

    let lights = wgsl(
        "struct Light { intensity: f32, color: vec3f, basis: mat3x3f }
         @group(0) @binding(0) var<storage> pairs: array<array<Light, 2>>;",
    );
    lights.check_element::<[Light; 2]>("pairs").unwrap();
}

#[test]
fn an_array_of_encoded_structs_is_no_matrix() {
    structs! { #[native(encode(std140))] struct Column { values: [f32; 2] } }
    let shader = wgsl("@group(0) @binding(0) var<storage> bases: array<mat2x2f>;");
    let wrong = mismatches(shader.check_element::<[Column; 2]>("bases"));
    assert!(wrong.len() == 1 && wrong[0].contains("is `mat2x2<f32>` in the shader"), "{wrong:?}");
}
