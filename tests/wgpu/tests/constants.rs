//! Random constant expressions have the value that the GPU computes for them.

use native_struct_core::prelude::*;
use native_struct_core::shader_const;
use native_struct_core::wgpu_31::{BindingsLayout, GpuBuffer};
use native_struct_tests_wgpu::Gpu;
use wgpu::BufferUsages;

#[derive(Bindings)]
#[native(wgsl("$OUT_DIR/constants.wgsl"))]
struct Output<'a> {
    results: &'a GpuBuffer<[f32]>,
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn constants_have_the_values_that_the_gpu_computes() {
    let ours: &[f64] = &include!(concat!(env!("OUT_DIR"), "/constants.rs"));
    let gpu @ Gpu { device, queue } = &Gpu::open().unwrap();
    let results = GpuBuffer::zeroed(device, None, BufferUsages::STORAGE | BufferUsages::COPY_SRC, ours.len());
    let layout = BindingsLayout::new(device);
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: Some(&gpu.pipeline_layout(&layout)),
        module: &device.create_shader_module(wgpu::include_wgsl!(concat!(env!("OUT_DIR"), "/constants.wgsl"))),
        entry_point: None,
        compilation_options: Default::default(),
        cache: None,
    });
    gpu.submit(|commands| {
        let mut pass = commands.begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(Output::GROUP, &layout.bind(device, &Output { results: &results }), &[]);
        pass.dispatch_workgroups(1, 1, 1);
    });
    let theirs: Vec<_> = results.read(device, queue).unwrap().into_iter().map(f64::from).collect();
    assert_eq!(ours, theirs);
    assert!(ours.iter().filter(|value| value.abs() > 1.0).count() > ours.len() / 3, "{ours:?}");
}
