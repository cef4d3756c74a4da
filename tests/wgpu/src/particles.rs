//! A uniform, uniforms at dynamic offsets, and a header with 1,000 particles go to a compute shader, and come back.

use anyhow::{Result, ensure};
use glam::{Mat3, Vec3, vec3};
use native_struct_core::prelude::*;
use native_struct_core::{Spaced, WithTail};
use wgpu::{BufferBindingType, BufferUsages};

use crate::gpu::Gpu;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(wgsl("shaders/particles.wgsl"), encode)]
struct World {
    has_gravity: bool,
    gravity: Vec3,
    rotation: Mat3,
    step: f32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(wgsl("shaders/particles.wgsl"), encode)]
struct Batch {
    first: u32,
    len: u32,
    tint: Vec3,
}

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
struct Particle {
    position: Vec3,
    velocity: Vec3,
    color: Vec3,
    mass: f32,
    is_alive: bool,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(wgsl("shaders/particles.wgsl"), encode)]
struct Swarm {
    count: u32,
    moved: u32,
    #[native(tail, len = count)]
    particles: [Particle; 0],
}

const BATCHES: u32 = 4;
const BATCH_LEN: u32 = 250;

// Every number here is a small multiple of a power of two, so the device and the host get exactly the same results.
const WORLD: World = World {
    has_gravity: true,
    gravity: vec3(0.5, -8.0, 0.25),
    rotation: Mat3::from_cols_array(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0]),
    step: 0.5,
};

fn batch(index: u32) -> Batch {
    Batch { first: index * BATCH_LEN, len: BATCH_LEN, tint: vec3(2.0, 3.0, 4.0) + index as f32 }
}

fn particle(index: u32) -> Particle {
    let number = index as f32;
    Particle {
        position: vec3(1.0, 2.0, 3.0) + number,
        velocity: vec3(4.0, 5.0, 6.0) - number,
        color: vec3(0.25, 0.5, 0.75) * number,
        mass: number + 7.0,
        is_alive: !index.is_multiple_of(7),
    }
}

/// What the shader should make of a particle.
fn advanced(index: u32) -> Particle {
    let mut particle = particle(index);
    if particle.is_alive {
        particle.velocity += WORLD.gravity * particle.mass * WORLD.step;
        particle.position = WORLD.rotation * particle.position + particle.velocity * WORLD.step;
        particle.color *= batch(index / BATCH_LEN).tint;
    }
    particle
}

pub fn run(gpu: &Gpu) -> Result<()> {
    let batches: Vec<_> = (0..BATCHES).map(batch).collect();
    let particles: Vec<_> = (0..BATCHES * BATCH_LEN).map(particle).collect();
    let stride = gpu.device.limits().min_uniform_buffer_offset_alignment;
    let head = Swarm::DEFAULT;
    let swarm = WithTail::new(&head, &particles)?;

    let world_buffer = gpu.upload(&WORLD, BufferUsages::UNIFORM);
    let batch_buffer = gpu.upload(&Spaced::new(&batches, stride as usize)?, BufferUsages::UNIFORM);
    let swarm_buffer = gpu.upload_mapped(&swarm, BufferUsages::STORAGE | BufferUsages::COPY_SRC)?;

    let (pipeline, layout) = pipeline(&gpu.device);
    let one_batch =
        wgpu::BufferBinding { buffer: &batch_buffer, offset: 0, size: wgpu::BufferSize::new(Batch::GPU_SIZE as u64) };
    let entries = [
        wgpu::BindGroupEntry { binding: 0, resource: world_buffer.as_entire_binding() },
        wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Buffer(one_batch) },
        wgpu::BindGroupEntry { binding: 2, resource: swarm_buffer.as_entire_binding() },
    ];
    let group = wgpu::BindGroupDescriptor { label: None, layout: &layout, entries: &entries };
    let group = gpu.device.create_bind_group(&group);

    let bytes = gpu.read_back(swarm.gpu_size(), |commands, result| {
        let mut pass = commands.begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        for index in 0..BATCHES {
            pass.set_bind_group(0, &group, &[index * stride]);
            pass.dispatch_workgroups(BATCH_LEN, 1, 1);
        }
        drop(pass);
        commands.copy_buffer_to_buffer(&swarm_buffer, 0, result, 0, None);
    })?;

    let (head, moved) = WithTail::<Swarm>::read(&bytes)?;
    let alive = particles.iter().filter(|particle| particle.is_alive).count();
    ensure!(moved.len() == particles.len(), "{} particles came back", moved.len());
    ensure!(head.moved as usize == alive, "the shader moved {} particles, not {alive}", head.moved);
    for (index, found) in (0..).zip(&moved) {
        ensure!(*found == advanced(index), "particle {index} is {found:?}, not {:?}", advanced(index));
    }
    println!("All {} particles came back right.", moved.len());
    Ok(())
}

fn pipeline(device: &wgpu::Device) -> (wgpu::ComputePipeline, wgpu::BindGroupLayout) {
    let entry = |binding, ty, has_dynamic_offset| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::COMPUTE,
        ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset, min_binding_size: None },
        count: None,
    };
    let entries = [
        entry(0, BufferBindingType::Uniform, false),
        entry(1, BufferBindingType::Uniform, true),
        entry(2, BufferBindingType::Storage { read_only: false }, false),
    ];
    let group = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries });
    let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &[Some(&group)], ..Default::default() };
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: Some(&device.create_pipeline_layout(&layout)),
        module: &device.create_shader_module(wgpu::include_wgsl!("../shaders/particles.wgsl")),
        entry_point: None,
        compilation_options: Default::default(),
        cache: None,
    });
    (pipeline, group)
}
