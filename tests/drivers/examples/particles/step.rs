//! A compute pass moves 1,000 particles, in batches that lie at dynamic offsets.

use anyhow::{Result, ensure};
use ash::vk;
use glam::{Mat3, Vec3, vec3};
use native_struct_core::prelude::*;
use native_struct_core::{Spaced, ash_0_38, gpu_field, workgroup_size};
use native_struct_tests_drivers::vulkan::{Gpu, Mapped};

#[derive(NativeStruct)]
#[native(spirv("$OUT_DIR/step.comp.spv", push_constants), encode)]
struct World {
    gravity: Vec3,
    rotation: Mat3,
    seconds: f32,
}

#[derive(NativeStruct)]
#[native(spirv("$OUT_DIR/step.comp.spv"), encode)]
struct Batch {
    first: u32,
    len: u32,
    tint: Vec3,
}

#[derive(NativeStruct, Debug, PartialEq)]
#[native(spirv("$OUT_DIR/step.comp.spv"), encode, vertex)]
pub(crate) struct Particle {
    pub(crate) center: Vec3,
    velocity: Vec3,
    pub(crate) color: Vec3,
    mass: f32,
}

#[derive(NativeStruct)]
#[native(spirv("$OUT_DIR/step.comp.spv", overrides), rename_all = "SCREAMING_SNAKE_CASE")]
struct Tuning {
    has_gravity: bool,
    speed: f32,
    #[native(id = 0)]
    threads: u32,
}

#[derive(Bindings)]
#[native(spirv("$OUT_DIR/step.comp.spv"), group = 0)]
struct Step {
    #[native(holds = Batch, dynamic_offset)]
    batch: vk::Buffer,
    #[native(holds = [Particle], c_name = "Swarm")]
    particles: vk::Buffer,
}

const BATCHES: u32 = 4;
const BATCH_LEN: u32 = 250;
const THREADS: u32 = workgroup_size!(spirv("$OUT_DIR/step.comp.spv", defines(0 = 64)), main)[0];
/// The most that a device may ask for. lavapipe asks for 16.
const ALIGNMENT: usize = 256;

// Every number here is a small multiple of a power of two, so the device and the host get exactly the same results.
const TUNING: Tuning = Tuning { has_gravity: true, speed: 2.0, threads: THREADS };
const WORLD: World =
    World { gravity: vec3(0.0, 8.0, 0.25), rotation: Mat3::from_cols(Vec3::Y, Vec3::Z, Vec3::X), seconds: 0.5 };
/// The particle that is pushed after the upload, and how.
const PUSHED: (usize, Vec3) = (2, vec3(4.0, 0.0, 0.0));

fn batch(index: u32) -> Batch {
    Batch { first: index * BATCH_LEN, len: BATCH_LEN, tint: vec3(1.0, 0.5, 1.0) + index as f32 }
}

fn particle(index: u32) -> Particle {
    let number = index as f32;
    let (center, color) = (vec3(8.0, 0.0, 8.0 + 16.0 * number), vec3(1.0, 2.0, 1.0 - 0.25 * number));
    Particle { center, velocity: Vec3::ZERO, color, mass: number }
}

/// What the shader should make of a particle.
fn advanced(index: u32) -> Particle {
    let mut particle = particle(index);
    if index as usize == PUSHED.0 {
        particle.velocity = PUSHED.1;
    }
    particle.velocity += WORLD.gravity * particle.mass * WORLD.seconds;
    particle.center = WORLD.rotation * particle.center + particle.velocity * WORLD.seconds * TUNING.speed;
    particle.color *= batch(index / BATCH_LEN).tint;
    particle
}

pub(crate) fn run(gpu: &Gpu) -> Result<(Mapped<'_>, Vec<Particle>)> {
    let usage = vk::BufferUsageFlags::STORAGE_BUFFER | vk::BufferUsageFlags::VERTEX_BUFFER;
    let mut particles = gpu.upload(&Vec::from_iter((0..BATCHES * BATCH_LEN).map(particle))[..], usage)?;
    gpu_field!([Particle], [PUSHED.0].velocity).write(particles.bytes(), &PUSHED.1)?;
    let batches: Vec<_> = (0..BATCHES).map(batch).collect();
    let spaced = Spaced::aligned(&batches, ALIGNMENT)?;
    let batch = gpu.upload(&spaced, vk::BufferUsageFlags::UNIFORM_BUFFER)?;

    let (device, range) = (&gpu.device, ash_0_38::push_constant_range::<World>());
    let (set, layout) = gpu.set_and_pipeline_layout::<Step>(&[range])?;
    let (entries, data) = (ash_0_38::specialization_entries::<Tuning>(), TUNING.gpu_bytes());
    let specialization = vk::SpecializationInfo::default().map_entries(&entries).data(&data);
    // SAFETY: the shader uses only this set and these push constants, as the build has checked.
    unsafe {
        ash_0_38::update(device, set, &Step { batch: batch.buffer, particles: particles.buffer });
        let pipeline = gpu.compute_pipeline(compiled!("step.comp"), layout, &specialization)?;
        gpu.submit(|commands| {
            let compute = vk::PipelineBindPoint::COMPUTE;
            device.cmd_bind_pipeline(commands, compute, pipeline);
            device.cmd_push_constants(commands, layout, range.stage_flags, range.offset, &WORLD.gpu_bytes());
            for index in 0..batches.len() {
                device.cmd_bind_descriptor_sets(
                    commands,
                    compute,
                    layout,
                    Step::GROUP,
                    &[set],
                    &[spaced.offset(index)],
                );
                device.cmd_dispatch(commands, BATCH_LEN.div_ceil(THREADS), 1, 1);
            }
            Ok(())
        })?;
    }

    let moved = Particle::read_gpu_vec(particles.bytes())?;
    for (index, found) in (0..).zip(&moved) {
        ensure!(*found == advanced(index), "particle {index} is {found:?}, not {:?}", advanced(index));
    }
    Ok((particles, moved))
}
