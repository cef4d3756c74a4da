//! Writes to a `GpuBuffer`, and bind groups, beside wgpu's own calls.

use std::hint::black_box;

use encase::StorageBuffer;
use native_struct_core::prelude::*;
use native_struct_core::wgpu_31::{BindingsLayout, GpuBuffer};
use wgpu::{Backends, BindGroupEntry, BindingResource, BufferUsages, Device, Queue};

use crate::encode::{Instance, instance};
use crate::work::{Work, inputs};

fn open(backends: Backends) -> &'static (Device, Queue) {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    (descriptor.backends, descriptor.backend_options.noop.enable) = (backends, true);
    let adapter = pollster::block_on(wgpu::Instance::new(descriptor).request_adapter(&Default::default()));
    let device = pollster::block_on(adapter.expect("this needs a driver").request_device(&Default::default()));
    Box::leak(Box::new(device.expect("the default limits are met")))
}

pub(crate) fn write(backends: Backends, len: usize) -> Work {
    let ((device, queue), instances) = (open(backends), inputs(len, instance));
    let buffer: &_ = Box::leak(Box::new(GpuBuffer::<[Instance]>::zeroed(device, None, BufferUsages::MAP_READ, len)));
    let (encoded, mut kept) = (instances.gpu_bytes().to_vec(), Vec::new());
    Work::new(encoded.len())
        .variant("native-struct", move |_| buffer.write(queue, instances))
        .variant("encase", move |_| {
            let mut bytes = StorageBuffer::new(Vec::new());
            bytes.write(instances).expect("a `Vec` grows");
            queue.write_buffer(buffer, 0, bytes.as_ref());
        })
        .variant("encase, into a `Vec` that is kept", move |_| {
            StorageBuffer::new(&mut kept).write(instances).expect("a `Vec` grows");
            queue.write_buffer(buffer, 0, &kept);
        })
        .variant("`write_buffer` alone", move |_| queue.write_buffer(buffer, 0, &encoded))
        .finished_by(move |output| {
            if let Some(output) = output {
                let read = buffer.read(device, queue).expect("the buffer can be mapped");
                read.write_gpu(output).expect("the output has room");
                queue.write_buffer(buffer, 0, &vec![0; read.gpu_size()]);
            }
            queue.submit([]);
            device.poll(wgpu::PollType::wait_indefinitely()).expect("the device is not lost");
        })
}

#[derive(Bindings)]
#[native(wgsl("src/device.wgsl"))]
struct Material {
    tint: GpuBuffer<[f32; 4]>,
    weights: GpuBuffer<[f32]>,
    nearest: wgpu::Sampler,
}

/// A group has no bytes to compare. wgpu panics if it refuses one.
pub(crate) fn bind(_len: usize) -> Work {
    let (device, _) = open(Backends::NOOP);
    let material: &_ = Box::leak(Box::new(Material {
        tint: GpuBuffer::new(device, None, BufferUsages::UNIFORM, &[1.0; 4]),
        weights: GpuBuffer::zeroed(device, None, BufferUsages::STORAGE, 4),
        nearest: device.create_sampler(&Default::default()),
    }));
    let layout: &_ = Box::leak(Box::new(BindingsLayout::new(device)));
    let keep = |output: &mut [u8], group| output.fill(black_box(Some(group)).is_some().into());
    Work::new(1).variant("native-struct", move |output| keep(output, layout.bind(device, material))).variant(
        "by hand",
        move |output| {
            let entries = &[
                BindGroupEntry { binding: 0, resource: material.tint.as_entire_binding() },
                BindGroupEntry { binding: 1, resource: material.weights.as_entire_binding() },
                BindGroupEntry { binding: 2, resource: BindingResource::Sampler(&material.nearest) },
            ];
            keep(
                output,
                device.create_bind_group(&wgpu::BindGroupDescriptor { label: Some("material"), layout, entries }),
            );
        },
    )
}
