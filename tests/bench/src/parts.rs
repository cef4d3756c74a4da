//! One field into the bytes of a whole buffer, beside a store at an offset that is written by hand.

use std::hint::black_box;

use glam::{Mat3, Vec3};
use native_struct_core::gpu_field;
use native_struct_core::prelude::*;

use crate::work::Work;

#[derive(NativeStruct)]
#[native(encode(std430))]
struct Light {
    is_on: bool,
    color: Vec3,
}

#[derive(NativeStruct)]
#[native(encode(std430))]
struct Scene {
    basis: Mat3,
    lights: [Light; 8],
}

#[inline(always)]
fn store(output: &mut [u8], offset: usize, color: &Vec3) {
    output[offset..offset + 12].copy_from_slice(bytemuck::bytes_of(&color.to_array()));
}

pub(crate) fn constant(_len: usize) -> Work {
    Work::new(Scene::GPU_SIZE)
        .variant("native-struct", |output| {
            gpu_field!(Scene, lights[3].color).write(output, black_box(&Vec3::ONE)).expect("the output has room");
        })
        .variant("by hand", |output| store(output, 160, black_box(&Vec3::ONE)))
}

pub(crate) fn indexed(_len: usize) -> Work {
    Work::new(Scene::GPU_SIZE)
        .variant("native-struct", |output| {
            let color = gpu_field!(Scene, lights[black_box(3)].color);
            color.write(output, black_box(&Vec3::ONE)).expect("the output has room");
        })
        .variant("by hand", |output| store(output, 64 + 32 * black_box(3), black_box(&Vec3::ONE)))
}
