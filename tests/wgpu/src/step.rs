//! A compute pass moves 1,000 particles, in batches that lie at dynamic offsets.

use anyhow::{Result, ensure};
use glam::{Mat3, Vec3, vec3};
use native_struct_core::prelude::*;
use native_struct_core::wgpu_31::{BindingsLayout, GpuBuffer};
use native_struct_core::{Spaced, gpu_field, shader_const, workgroup_size};
use native_struct_tests_wgpu::Gpu;
use wgpu::BufferUsages;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

#[derive(NativeStruct)]
#[native(wgsl("shaders/step.wgsl"), encode)]
struct World {
    has_gravity: bool,
    gravity: Vec3,
    rotation: Mat3,
    seconds: f32,
}

#[derive(NativeStruct)]
#[native(wgsl("shaders/step.wgsl"), encode)]
struct Batch {
    first: u32,
    tint: Vec3,
}

#[derive(NativeStruct, Debug, PartialEq)]
#[native(wgsl("shaders/step.wgsl"), encode, vertex)]
pub struct Particle {
    pub center: Vec3,
    pub velocity: Vec3,
    pub color: Vec3,
    pub mass: f32,
    pub is_alive: bool,
}

#[derive(NativeStruct)]
#[native(wgsl("shaders/step.wgsl", overrides))]
struct Tuning {
    speed: f32,
}

#[derive(Bindings)]
#[native(wgsl("shaders/step.wgsl"), group = 0)]
struct Step<'a> {
    world: &'a GpuBuffer<World>,
    #[native(holds = Batch, dynamic_offset)]
    batch: &'a wgpu::Buffer,
    particles: &'a GpuBuffer<[Particle]>,
}

const BATCHES: u32 = 4;
const BATCH_LEN: u32 = shader_const!(wgsl("shaders/step.wgsl"), BATCH_LEN);
const WORKGROUP: [u32; 3] = workgroup_size!(wgsl("shaders/step.wgsl"), advance);

// Every number here is a small multiple of a power of two, so the device and the host get exactly the same results.
const TUNING: Tuning = Tuning { speed: 2.0 };
const WORLD: World = World {
    has_gravity: true,
    gravity: vec3(0.0, 8.0, 0.25),
    rotation: Mat3::from_cols(Vec3::Y, Vec3::Z, Vec3::X),
    seconds: 0.5,
};
/// The particle that is pushed after the upload, and how.
const PUSHED: (usize, Vec3) = (2, vec3(4.0, 0.0, 0.0));

fn batch(index: u32) -> Batch {
    Batch { first: index * BATCH_LEN, tint: vec3(1.0, 0.5, 1.0) + index as f32 }
}

fn particle(index: u32) -> Particle {
    let number = index as f32;
    let (center, color) = (vec3(8.0, 0.0, 8.0 + 16.0 * number), vec3(1.0, 2.0, 1.0 - 0.25 * number));
    Particle { center, velocity: Vec3::ZERO, color, mass: number, is_alive: index % 7 != 6 }
}

/// What the shader should make of a particle.
fn advanced(index: u32) -> Particle {
    let mut particle = particle(index);
    if index as usize == PUSHED.0 {
        particle.velocity = PUSHED.1;
    }
    if particle.is_alive {
        particle.velocity += WORLD.gravity * particle.mass * WORLD.seconds;
        particle.center = WORLD.rotation * particle.center + particle.velocity * WORLD.seconds * TUNING.speed;
        particle.color *= batch(index / BATCH_LEN).tint;
    }
    particle
}

pub fn run(gpu: &Gpu) -> Result<GpuBuffer<[Particle]>> {
    let Gpu { device, queue } = gpu;
    let world = GpuBuffer::new(device, "world", BufferUsages::UNIFORM, &WORLD);
    let usage = BufferUsages::STORAGE | BufferUsages::VERTEX | BufferUsages::COPY_SRC;
    let particles = GpuBuffer::new(device, "particles", usage, &Vec::from_iter((0..BATCHES * BATCH_LEN).map(particle)));
    particles.write_part(queue, gpu_field!([Particle], [PUSHED.0].velocity), &PUSHED.1);

    let batches: Vec<_> = (0..BATCHES).map(batch).collect();
    let spaced = Spaced::aligned(&batches, device.limits().min_uniform_buffer_offset_alignment as usize)?;
    let (contents, usage) = (&spaced.gpu_bytes(), BufferUsages::UNIFORM);
    let batch = device.create_buffer_init(&BufferInitDescriptor { label: Some("batches"), contents, usage });

    let layout = BindingsLayout::new(device);
    let group = layout.bind(device, &Step { world: &world, batch: &batch, particles: &particles });
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: Some(&gpu.pipeline_layout(&layout)),
        module: &device.create_shader_module(wgpu::include_wgsl!("../shaders/step.wgsl")),
        entry_point: None,
        compilation_options: wgpu::PipelineCompilationOptions { constants: &TUNING.overrides(), ..Default::default() },
        cache: None,
    });
    gpu.submit(|commands| {
        let mut pass = commands.begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        for index in 0..batches.len() {
            pass.set_bind_group(Step::GROUP, &group, &[spaced.offset(index)]);
            pass.dispatch_workgroups(BATCH_LEN.div_ceil(WORKGROUP[0]), 1, 1);
        }
    });

    let moved = particles.read(device, queue)?;
    ensure!(moved.len() == (BATCHES * BATCH_LEN) as usize, "{} particles came back", moved.len());
    for (index, found) in (0..).zip(&moved) {
        ensure!(*found == advanced(index), "particle {index} is {found:?}, not {:?}", advanced(index));
    }
    println!("All {} particles came back right.", moved.len());
    Ok(particles)
}
