//! wgpu 30 has the same adapter. Its back end that does nothing still validates and copies.

use native_struct_core::prelude::*;
use native_struct_core::wgpu_30::{BindingsLayout, GpuBuffer};
use wgpu_30::{BufferUsages, Device};

#[derive(NativeStruct, Debug, PartialEq)]
#[native(encode(wgsl_storage))]
struct List {
    origin: [f32; 4],
    items: Vec<u32>,
}

#[derive(Bindings)]
#[native(wgsl("tests/bindings/ranges.wgsl"))]
struct Ranges<'a> {
    results: &'a GpuBuffer<[u32]>,
    list: &'a GpuBuffer<List>,
    range: &'a GpuBuffer<[u32]>,
    #[native(holds = u32)]
    slice: &'a wgpu_30::Buffer,
}

#[test]
fn buffers_are_written_bound_and_read() {
    let (device, queue) = &Device::noop(&Default::default());
    let numbers = &GpuBuffer::zeroed(device, None, BufferUsages::STORAGE, 0);
    let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC;
    let list = &GpuBuffer::new(device, None, usage, &List { origin: [1.0; 4], items: vec![1, 2] });
    list.write_at(queue, 1, &[3]);
    BindingsLayout::new(device).bind(device, &Ranges { results: numbers, list, range: numbers, slice: numbers });
    assert_eq!(list.read(device, queue).unwrap(), List { origin: [1.0; 4], items: vec![1, 3] });
}
