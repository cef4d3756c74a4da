//! Natural structs, with no padding by hand, to std430 bytes and back.

use std::hint::black_box;

use crevice::std430::{AsStd430, Std430};
use encase::{ArrayLength, ShaderType, StorageBuffer};
use glam::{Mat3, Mat4, Vec2, Vec3, vec2, vec3};
use native_struct_core::WithTail;
use native_struct_core::prelude::*;

use crate::work::{Work, inputs};

/// encase takes the same struct as we do.
#[derive(NativeStruct, ShaderType, Clone, Copy)]
#[repr(C)]
#[native(encode(std430))]
pub(crate) struct Instance {
    model: Mat4,
    normal: Mat3,
    position: Vec3,
    color: Vec3,
    radius: f32,
    uv: Vec2,
    id: u32,
}

#[derive(AsStd430)]
struct CreviceInstance {
    model: mint::ColumnMatrix4<f32>,
    normal: mint::ColumnMatrix3<f32>,
    position: mint::Vector3<f32>,
    color: mint::Vector3<f32>,
    radius: f32,
    uv: mint::Vector2<f32>,
    id: u32,
}

type CreviceBytes = <CreviceInstance as AsStd430>::Output;

pub(crate) fn instance(id: u32) -> Instance {
    Instance {
        model: Mat4::from_cols_array(&std::array::from_fn(|index| (id as usize + index) as f32)),
        normal: Mat3::from_cols_array(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0]),
        position: vec3(10.0, 11.0, 12.0),
        color: vec3(13.0, 14.0, 15.0),
        radius: 16.0,
        uv: vec2(17.0, 18.0),
        id,
    }
}

fn crevice_instance(id: u32) -> CreviceInstance {
    let Instance { model, normal, position, color, radius, uv, id } = instance(id);
    CreviceInstance {
        model: model.to_cols_array_2d().into(),
        normal: normal.to_cols_array_2d().into(),
        position: position.to_array().into(),
        color: color.to_array().into(),
        radius,
        uv: uv.to_array().into(),
        id,
    }
}

/// Assigns to a typed slice, which needs an aligned output.
#[inline(always)]
fn write_with_crevice<T: AsStd430>(items: &[T], output: &mut [u8]) {
    for (item, slot) in items.iter().zip(bytemuck::cast_slice_mut(output)) {
        *slot = item.as_std430();
    }
}

pub(crate) fn slice(len: usize) -> Work {
    let (instances, crevice) = (inputs(len, instance), inputs(len, crevice_instance));
    let encoded = instances.gpu_bytes().to_vec();
    Work::new(encoded.len())
        .variant("native-struct", |output| instances.write_gpu(output).expect("the output has room"))
        .variant("encase", |output| StorageBuffer::new(output).write(instances).expect("the output has room"))
        .variant("crevice", |output| write_with_crevice(crevice, output))
        .variant("`memcpy`", move |output| output.copy_from_slice(&encoded))
}

/// Each variant reads all the structs into a new `Vec`, and shows a number of each member of the last.
pub(crate) fn decode(len: usize) -> Work {
    macro_rules! show_last {
        ($output:ident, $items:expr, $matrix_column:ident) => {{
            let items = black_box($items);
            let last = items.last().expect("there are some");
            let (model, normal) = (last.model.$matrix_column.z, last.normal.$matrix_column.z);
            let numbers = [model, normal, last.position.z, last.color.z, last.radius, last.uv.y, last.id as f32];
            $output.copy_from_slice(bytemuck::bytes_of(&numbers));
        }};
    }
    let bytes: &[u8] = inputs(len, instance).gpu_bytes().to_vec().leak();
    Work::new(size_of::<[f32; 7]>())
        .variant("native-struct", move |output| {
            show_last!(output, Instance::read_gpu_vec(bytes).expect("the bytes are whole"), z_axis);
        })
        .variant("encase", move |output| {
            let items = StorageBuffer::new(bytes).create::<Vec<Instance>>();
            show_last!(output, items.expect("the bytes are whole"), z_axis);
        })
        .variant("crevice", move |output| {
            let chunks = bytes.chunks_exact(size_of::<CreviceBytes>());
            let items = chunks.map(|chunk| CreviceInstance::from_std430(bytemuck::pod_read_unaligned(chunk)));
            show_last!(output, Vec::from_iter(items), z);
        })
}

#[derive(NativeStruct, ShaderType, Clone, Copy)]
#[repr(C)]
struct Particle {
    position: Vec3,
    velocity: Vec3,
    mass: f32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std430))]
struct Swarm {
    count: u32,
    #[native(tail, len = count)]
    particles: [Particle; 0],
}

#[derive(NativeStruct)]
#[native(encode(std430))]
struct OwningSwarm {
    count: u32,
    #[native(len = count)]
    particles: Vec<Particle>,
}

#[derive(ShaderType)]
struct EncaseSwarm {
    count: ArrayLength,
    #[shader(size(runtime))]
    particles: Vec<Particle>,
}

#[derive(AsStd430)]
struct CreviceParticle {
    position: mint::Vector3<f32>,
    velocity: mint::Vector3<f32>,
    mass: f32,
}

pub(crate) fn tail(len: usize) -> Work {
    macro_rules! particles {
        ($ty:ident) => {
            inputs(len, |id| $ty { position: [id as f32, 1.0, 2.0].into(), velocity: [3.0; 3].into(), mass: 4.0 })
        };
    }
    let (particles, crevice) = (particles!(Particle), particles!(CreviceParticle));
    let encase = EncaseSwarm { count: ArrayLength, particles: particles.to_vec() };
    let owning = OwningSwarm { count: 0, particles: particles.to_vec() };
    let swarm = move || WithTail::new(&Swarm::DEFAULT, particles).expect("the count has room");
    Work::new(swarm().gpu_size())
        .variant("native-struct", move |output| owning.write_gpu(output).expect("the output has room"))
        .variant("native-struct, with `WithTail`", move |output| {
            swarm().write_gpu(output).expect("the output has room")
        })
        .variant("encase", move |output| StorageBuffer::new(output).write(&encase).expect("the output has room"))
        .variant("crevice", |output| {
            // crevice has no run-time arrays, so the count and the array's offset are written by hand.
            let (head, items) = output.split_at_mut(16);
            head[..4].copy_from_slice(&(crevice.len() as u32).to_ne_bytes());
            write_with_crevice(crevice, items);
        })
}

/// `gpu_bytes` of one struct, as for `write_buffer`, which then copies them.
pub(crate) fn one(_len: usize) -> Work {
    let (instance, crevice) = (instance(1), crevice_instance(1));
    Work::new(Instance::GPU_SIZE)
        .variant("native-struct", move |output| output.copy_from_slice(black_box(&black_box(&instance).gpu_bytes())))
        .variant("encase", move |output| {
            let mut buffer = StorageBuffer::new(Vec::new());
            buffer.write(black_box(&instance)).expect("a `Vec` grows");
            output.copy_from_slice(black_box(buffer.as_ref()));
        })
        .variant("crevice", move |output| {
            output.copy_from_slice(black_box(Std430::as_bytes(&black_box(&crevice).as_std430())));
        })
}
