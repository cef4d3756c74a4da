//! The upload of a struct with three holes, which each library declares in its own way:
//!
//! ```glsl
//! struct Particle { vec3 position; vec3 velocity; float mass; vec4 color; vec2 uv; uint id; vec3 normal; };
//! ```

use std::hint::black_box;

use crevice::std430::{AsStd430, Std430, Writer};
use encase::{DynamicStorageBuffer, ShaderType, StorageBuffer};
use native_struct_core::StridedMut;
use native_struct_core::prelude::*;

use crate::work::{Work, inputs};

/// The offset alignment of dynamic uniform buffers on most devices.
const STRIDE: usize = 256;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C, align(16))]
struct Float3 {
    xyz: [f32; 3],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(size = 80)]
struct Particle {
    position: Float3,
    velocity: [f32; 3],
    mass: f32,
    color: [f32; 4],
    uv: [f32; 2],
    id: u32,
    normal: Float3,
}

#[derive(ShaderType)]
struct EncaseParticle {
    position: glam::Vec3,
    velocity: glam::Vec3,
    mass: f32,
    color: glam::Vec4,
    uv: glam::Vec2,
    id: u32,
    normal: glam::Vec3,
}

#[derive(AsStd430)]
struct CreviceParticle {
    position: mint::Vector3<f32>,
    velocity: mint::Vector3<f32>,
    mass: f32,
    color: mint::Vector4<f32>,
    uv: mint::Vector2<f32>,
    id: u32,
    normal: mint::Vector3<f32>,
}

impl From<[f32; 3]> for Float3 {
    fn from(xyz: [f32; 3]) -> Self {
        Self { xyz }
    }
}

fn particles(len: usize) -> (&'static [Particle], &'static [EncaseParticle], &'static [CreviceParticle]) {
    macro_rules! particles {
        ($ty:ident) => {
            inputs(len, |id| $ty {
                position: [id as f32, 1.0, 2.0].into(),
                velocity: [3.0, 4.0, 5.0].into(),
                mass: 6.0,
                color: [7.0, 8.0, 9.0, 10.0].into(),
                uv: [11.0, 12.0].into(),
                id,
                normal: [13.0, 14.0, 15.0].into(),
            })
        };
    }
    (particles!(Particle), particles!(EncaseParticle), particles!(CreviceParticle))
}

pub(crate) fn packed(len: usize) -> Work {
    let (ours, encase, crevice) = particles(len);
    Work::new(size_of_val(ours))
        .variant("native-struct", |output| ours.copy_to(output).expect("the output has room"))
        .variant("encase", |output| StorageBuffer::new(output).write(encase).expect("the output has room"))
        .variant("crevice", |output| write_chunks(crevice, output.chunks_exact_mut(Particle::SIZEOF)))
        .variant("crevice's `Writer`", |output| {
            Writer::new(output).write(crevice).expect("the output has room");
        })
}

pub(crate) fn strided(len: usize) -> Work {
    let (ours, encase, crevice) = particles(len);
    Work::new(len * STRIDE)
        .variant("native-struct", |output| {
            let mut view = StridedMut::new(output, black_box(STRIDE)).expect("the stride has room");
            for (index, particle) in ours.iter().enumerate() {
                view.write_at(index, *particle);
            }
        })
        .variant("encase", move |output| {
            let mut buffer = DynamicStorageBuffer::new_with_alignment(output, black_box(STRIDE as u64));
            for particle in encase {
                buffer.write(particle).expect("the output has room");
            }
        })
        .variant("crevice", |output| write_chunks(crevice, output.chunks_exact_mut(black_box(STRIDE))))
}

#[inline(always)]
fn write_chunks<'a>(particles: &[CreviceParticle], chunks: impl Iterator<Item = &'a mut [u8]>) {
    for (particle, chunk) in particles.iter().zip(chunks) {
        chunk[..Particle::SIZEOF].copy_from_slice(Std430::as_bytes(&particle.as_std430()));
    }
}
