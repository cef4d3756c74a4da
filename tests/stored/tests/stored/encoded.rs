//! Encoded bytes: by each rule, by a shader, and with a tail.

use glam::{Mat3, Vec3};
use native_struct_core::prelude::*;
use native_struct_core::{DeviceAddress, F16, WithTail};

macro_rules! structs {
    ($(#[native $options:tt] struct $name:ident $fields:tt)+) => {$(
        #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
        #[repr(C)]
        #[native $options]
        struct $name $fields
    )+};
}

macro_rules! stored {
    ($name:expr) => {
        &include_bytes!(concat!("../../3f7b7b5/encoded/", $name, ".bin"))[..]
    };
}

structs! {
    #[native(no_accessors)]
    struct Spot { id: u32, direction: Vec3 }

    #[native(wgsl("inputs/scene.wgsl"), encode, rename_all = "camelCase")]
    struct Light { is_on: bool, basis: Mat3, power: f32, position: Vec3 }

    #[native(wgsl("inputs/scene.wgsl"), encode)]
    struct Scene { count: u32, #[native(tail, len = count)] lights: [Light; 0] }

    #[native(spirv("inputs/blur.spv"), encode)]
    struct Blur { weights: [f32; 3], skew: [[f32; 3]; 2], is_on: bool }
}

const BASIS: Mat3 = Mat3::from_cols_array(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0]);

macro_rules! rules {
    ($($rule:ident),+) => {$(
        #[test]
        fn $rule() {
            structs! {
                #[native(encode($rule))]
                struct Item { is_on: bool, position: Vec3, uv: [f32; 2], weights: [f32; 5], spots: [Spot; 2], last: i32 }
            }
            let (position, weights) = (Vec3::new(1.0, 2.0, 3.0), [1.5, 2.5, 3.5, 4.5, 5.5]);
            let spots = [Spot { id: 7, direction: Vec3::ONE }, Spot { id: 8, direction: Vec3::NEG_ONE }];
            let items = [true, false].map(|is_on| Item { is_on, position, uv: [0.25, 0.75], weights, spots, last: -9 });
            assert_eq!(*items.gpu_bytes(), *stored!(stringify!($rule)));
            assert_eq!(Item::read_gpu_vec(stored!(stringify!($rule))).unwrap(), items);
        }
    )+};
}

mod bytes_are_read_and_written_alike_under {
    use super::*;

    rules!(std140, std430, scalar, hlsl_cbuffer, wgsl_storage, wgsl_uniform, opencl, cuda);
}

#[test]
fn head_and_tail_that_wgsl_places_are_read_and_written_alike() {
    let lights = [true, false].map(|is_on| Light { is_on, basis: BASIS, power: 60.0, position: Vec3::ONE });
    assert_eq!(*WithTail::new(&Scene::DEFAULT, &lights).unwrap().gpu_bytes(), *stored!("scene"));
    let (head, tail) = WithTail::<Scene>::read(stored!("scene")).unwrap();
    assert_eq!((head.count, &tail[..]), (2, &lights[..]));
}

#[test]
fn row_major_matrix_that_spirv_places_is_read_and_written_alike() {
    let blur = Blur { weights: [0.25, 0.5, 0.75], skew: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], is_on: true };
    assert_eq!(*blur.gpu_bytes(), *stored!("blur"));
    assert_eq!(Blur::read_gpu(stored!("blur")), Ok(blur));
}

#[test]
fn array_whose_length_is_a_constant_is_read_as_the_vector_that_it_was() {
    const LANES: usize = 3;
    structs! {
        #[native(encode(wgsl_storage))]
        struct Lanes { id: u32, #[native(vector)] lanes: [u32; LANES] }
    }
    assert_eq!(Lanes::read_gpu(stored!("lanes")), Ok(Lanes { id: 9, lanes: [1, 2, 3] }));
}

#[test]
fn pair_of_addresses_is_read_as_the_vector_that_it_was() {
    structs! {
        #[native(encode(std430))]
        struct Buffers { id: u32, #[native(vector)] addresses: [DeviceAddress<f32>; 2] }
    }
    let buffers = Buffers::read_gpu(stored!("addresses")).unwrap();
    assert_eq!((buffers.id, buffers.addresses.map(DeviceAddress::get)), (9, [0x1000, 0x2000]));
}

#[test]
fn six_bytes_of_three_halves_are_read() {
    structs! {
        #[native(wgsl("inputs/halves.wgsl"), encode)]
        struct Halves { a: F16, b: F16, c: F16 }
    }
    let [a, b, c] = [0x3C00, 0x4000, 0x4200].map(F16::from_bits);
    assert_eq!(Halves::read_gpu(stored!("halves")), Ok(Halves { a, b, c }));
}
