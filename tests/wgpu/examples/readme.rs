//! The README's example. Rename a member or add a binding in `shaders/light.wgsl`, and see what `cargo check` says.

use native_struct_core::prelude::*;
use native_struct_core::wgpu_31::{BindingsLayout, GpuBuffer};

#[derive(NativeStruct)]
#[native(wgsl("shaders/light.wgsl"), encode)]
struct Light {
    position: [f32; 3],
    color: [f32; 3],
    casts_shadow: bool,
}

#[derive(Bindings)]
#[native(wgsl("shaders/light.wgsl"))]
struct Scene<'a> {
    lights: &'a GpuBuffer<[Light]>,
}

fn bind(device: &wgpu::Device, lights: &[Light]) -> wgpu::BindGroup {
    let lights = GpuBuffer::new(device, "lights", wgpu::BufferUsages::STORAGE, lights);
    BindingsLayout::new(device).bind(device, &Scene { lights: &lights })
}

fn main() -> anyhow::Result<()> {
    let gpu = native_struct_tests_wgpu::Gpu::open()?;
    bind(&gpu.device, &[Light { position: [0.0, 4.0, 0.0], color: [1.0; 3], casts_shadow: true }]);
    println!("One light is uploaded and bound.\n\n{}", Light::GPU_LAYOUT);
    gpu.check_no_complaint()
}
