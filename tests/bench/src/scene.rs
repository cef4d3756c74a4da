//! The encoding of a struct of 25 members, one of them an array of 10 structs. crevice has no arrays.

use encase::{ShaderType, StorageBuffer};
use glam::{Mat3, Mat4, UVec2, Vec2, Vec3, Vec4};
use native_struct_core::prelude::*;

use crate::work::{Work, inputs};

#[derive(NativeStruct, ShaderType, Clone, Copy)]
#[repr(C)]
struct Light {
    position: Vec3,
    direction: Vec3,
    color: Vec3,
    range: f32,
    cone: Vec2,
}

#[derive(NativeStruct, ShaderType, Clone, Copy)]
#[repr(C)]
#[native(encode(std430))]
struct Scene {
    view: Mat4,
    projection: Mat4,
    previous_view: Mat4,
    normal: Mat3,
    environment: Mat3,
    eye: Vec3,
    exposure: f32,
    forward: Vec3,
    viewport: Vec4,
    jitter: Vec2,
    near: f32,
    far: f32,
    time: f32,
    ambient: Vec3,
    frame: u32,
    light_count: u32,
    lights: [Light; 10],
    fog_color: Vec3,
    fog_density: f32,
    tiles: UVec2,
    wind: Vec3,
    shadow_bias: Vec2,
    gamma: f32,
    tint: Vec4,
    flags: u32,
}

/// Every word of it differs from the others, so the check of the variants sees one that is out of place.
fn scene(id: u32) -> Scene {
    let words: Vec<u32> = (id..).take(Scene::GPU_SIZE / size_of::<u32>()).collect();
    Scene::read_gpu(bytemuck::cast_slice(&words)).expect("the bytes are whole")
}

pub(crate) fn work(len: usize) -> Work {
    let scenes = inputs(len, scene);
    Work::new(scenes.gpu_size())
        .variant("native-struct", |output| scenes.write_gpu(output).expect("the output has room"))
        .variant("encase", |output| StorageBuffer::new(output).write(scenes).expect("the output has room"))
}
