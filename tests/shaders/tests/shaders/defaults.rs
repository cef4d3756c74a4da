//! With no option given, each value reaches the place where the shader reads it.

use glam::Vec3;
use native_struct_core::prelude::*;
use native_struct_core::verify::Selector;
use native_struct_core::{DeviceAddress, F16, Padded, Spaced, VertexLayout};
use native_struct_tests_shaders::{mismatches, structs, wgsl};

fn words(bytes: &[u8]) -> Vec<u32> {
    u32::read_gpu_vec(bytes).unwrap()
}

fn locations_and_offsets<T: VertexLayout>() -> Vec<(u32, usize)> {
    T::VERTEX_ATTRIBUTES.iter().map(|attribute| (attribute.location(), attribute.offset())).collect()
}

#[test]
fn a_field_with_an_underscore_fills_the_member_of_its_name() {
    structs! {
        #[native(wgsl("shaders/defaults.wgsl", name = "Clock"), encode)]
        struct ByShader { z: u32, _time: u32 }
        #[native(wgsl("shaders/defaults.wgsl", name = "Clock"), encode(wgsl_storage))]
        struct ByRule { _time: u32, z: u32 }
        #[native(wgsl("shaders/defaults.wgsl"), encode)]
        struct Hidden { _time: u32, _x: u32, _reserved: u32, _p1: u32 }
        #[native(wgsl("shaders/defaults.wgsl"))]
        struct Clock { _time: u32, z: u32 }
        #[native(wgsl("shaders/defaults.wgsl"), encode)]
        struct Outer { clock: Clock, id: u32 }
    }
    assert_eq!(words(&ByShader { _time: 5, z: 9 }.gpu_bytes()), [5, 9]);
    assert_eq!(words(&ByRule { _time: 5, z: 9 }.gpu_bytes()), [5, 9]);
    assert_eq!(ByShader::read_gpu(&[5_u32, 9].gpu_bytes()).unwrap()._time, 5);
    assert_eq!(words(&Hidden { _time: 1, _x: 2, _reserved: 3, _p1: 4 }.gpu_bytes()), [1, 2, 0, 0]);
    assert_eq!(words(&Outer { id: 1, clock: Clock { _time: 5, z: 9 } }.gpu_bytes()), [1, 5, 9]);
}

#[test]
fn a_field_with_an_underscore_is_compared_and_a_member_with_one_needs_a_field() {
    structs! {
        struct Float { _time: f32, z: u32 }
        struct Gap { _gap: [u8; 4], z: u32 }
    }
    assert_eq!(
        mismatches(wgsl("struct S { time: u32, z: u32 }").check::<Float>("S")),
        ["`Float::_time` (`f32`) is `u32` in the shader: change its type to `u32`"]
    );
    assert_eq!(
        mismatches(wgsl("struct S { _time: u32, z: u32 }").check::<Gap>("S")),
        ["`Gap` lacks the shader's `_time` (`u32` at 0): add a field of type `u32`"]
    );
    wgsl("struct S { _pad: u32, z: u32 }").check::<Gap>("S").unwrap();
}

#[test]
fn a_vertex_field_with_an_underscore_feeds_the_input_of_its_name() {
    structs! {
        #[native(vertex, wgsl("shaders/defaults.wgsl"))]
        struct Corner { _pos: [f32; 4], _uv: [f32; 2] }
        struct Borrowed { _pos: [f32; 4], _uv: [u32; 2] }
        #[native(vertex)]
        struct Short { a: f32, _x: f32 }
    }
    assert_eq!(locations_and_offsets::<Corner>(), [(0, 0), (1, 16)]);
    let corner = wgsl(include_str!("../../shaders/defaults.wgsl"));
    assert!(mismatches(corner.check::<Borrowed>("Corner"))[0].starts_with("`Borrowed::_uv` is at location 1, where"));
    let inputs = wgsl("@vertex fn main(@location(0) a: f32, @location(1) x: f32) {}");
    assert!(mismatches(inputs.check::<Short>(Selector::Entry("main")))[0].contains("does not fill the shader's `x`"));
}

#[test]
fn one_struct_is_a_storage_element_and_a_vertex() {
    structs! {
        #[native(wgsl("shaders/defaults.wgsl"), encode, vertex)]
        struct Particle { position: Vec3, velocity: Vec3 }
        #[native(wgsl("shaders/defaults.wgsl", entry = "draw"), wgsl("shaders/defaults.wgsl", name = "Particle"))]
        #[native(encode, vertex)]
        struct Reversed { #[native(location = 1)] velocity: Vec3, #[native(location = 0)] position: Vec3 }
        #[native(encode(std140), vertex)]
        struct Instance { id: u32, basis: glam::Mat3 }
    }
    assert_eq!((Particle::GPU_SIZE, locations_and_offsets::<Particle>()), (32, vec![(0, 0), (1, 16)]));
    assert_eq!((Reversed::GPU_SIZE, locations_and_offsets::<Reversed>()), (32, vec![(1, 16), (0, 0)]));
    assert_eq!(locations_and_offsets::<Instance>(), [(0, 0), (1, 16), (2, 32), (3, 48)]);
}

#[test]
fn a_flat_array_holds_a_matrix() {
    structs! {
        #[native(wgsl("shaders/defaults.wgsl"), encode)]
        struct Flat { id: f32, model: [f32; 16], bones: [[f32; 16]; 2] }
        #[native(encode(std140))]
        struct Marked { id: f32, #[native(matrix)] model: [f32; 16], #[native(matrix)] bones: [[f32; 16]; 2] }
        #[native(wgsl("shaders/defaults.wgsl", name = "Flat"))]
        struct Plain { id: f32, _pad: [u8; 12], model: [f32; 16], bones: [[f32; 16]; 2] }
    }
    let model = std::array::from_fn(|index| index as f32);
    let expected = Plain { id: 1.0, _pad: [0; 12], model, bones: [model; 2] };
    assert_eq!(*Flat { id: 1.0, model, bones: [model; 2] }.gpu_bytes(), *expected.gpu_bytes());
    assert_eq!(*Marked { id: 1.0, model, bones: [model; 2] }.gpu_bytes(), *expected.gpu_bytes());
    wgsl(include_str!("../../shaders/defaults.wgsl")).check::<Marked>("Flat").unwrap();
}

#[test]
fn an_array_needs_no_hint_where_both_readings_agree_and_addresses_are_never_a_vector() {
    const FOUR: usize = 4;
    structs! {
        #[native(encode(std430))]
        struct Agreed { lanes: [u32; FOUR], model: [f32; 16] }
        #[native(encode(std430))]
        struct Addresses { id: u32, both: [DeviceAddress<f32>; 2] }
    }
    assert_eq!(Agreed::GPU_SIZE, 80);
    let addresses = Addresses { id: 1, both: [2, 3].map(DeviceAddress::new) };
    assert_eq!(addresses.gpu_bytes()[8..], *[2_u64, 3].gpu_bytes());
}

#[test]
fn a_block_is_a_multiple_of_four_bytes_and_an_element_keeps_its_stride() {
    structs! {
        #[native(wgsl("shaders/defaults.wgsl"), encode)]
        struct Halves { a: F16, b: F16, c: F16 }
        #[native(wgsl("shaders/defaults.wgsl", name = "Halves"))]
        struct Plain { a: F16, b: F16, c: F16 }
        #[native(wgsl("shaders/defaults.wgsl"), encode)]
        struct Element { a: F16, b: F16, c: F16 }
    }
    let (ones, bytes) = (F16::from_bits(0xFFFF), [0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0, 0]);
    let halves = Halves { a: ones, b: ones, c: ones };
    assert_eq!((Halves::GPU_SIZE, &*halves.gpu_bytes()), (8, &bytes[..]));
    assert_eq!((Plain::GPU_SIZE, &*Plain { a: ones, b: ones, c: ones }.gpu_bytes()), (8, &bytes[..]));
    assert_eq!([5, 6, 7, 8].map(|len| Halves::read_gpu(&bytes[..len]).is_ok()), [false, true, false, true]);
    assert_eq!(Spaced::new(&[halves; 2], 256).unwrap().gpu_size(), 264);
    assert_eq!((Element::GPU_SIZE, [Element::ZEROED; 2].gpu_size()), (6, 12));
}

#[test]
fn padded_vectors_have_the_stride_of_an_array_of_them() {
    assert_eq!(*[Padded(Vec3::ONE); 2].gpu_bytes(), *[[1.0_f32, 1.0, 1.0, 0.0]; 2].gpu_bytes());
}

#[test]
fn each_table_says_whose_layout_it_is() {
    structs! { #[native(wgsl("shaders/defaults.wgsl", name = "Outer"), encode)] struct S { clock: Inner, id: u32 } }
    structs! { struct Inner { time: u32, z: u32 } }
    assert!(S::LAYOUT.to_string().starts_with("struct S: size 12, align 4 in Rust. `GPU_LAYOUT` has what the GPU"));
    let rows = ["struct S: size 12 on the GPU", "offset  size  field      type", "     0     4  id         u32"];
    assert_eq!(S::GPU_LAYOUT.to_string(), rows.join("\n") + "\n     4     8  clock      Inner");
}

#[test]
fn one_missing_location_gives_one_message() {
    structs! { #[native(vertex)] struct Instance { model: [[f32; 4]; 4], tint: [f32; 4], id: u32, age: f32 } }
    let shader = wgsl(
        "struct In { @location(5) model_0: vec4f, @location(6) model_1: vec4f, @location(7) model_2: vec4f,
            @location(8) model_3: vec4f, @location(9) tint: vec4f, @location(10) id: u32, @location(11) age: f32 }",
    );
    assert_eq!(
        mismatches(shader.check::<Instance>("In")),
        [
            "`Instance::model` is at location 0, but the shader reads `model_0` at location 5: reorder the fields, or mark it \
          `#[native(location = 5)]`"
        ]
    );
}
