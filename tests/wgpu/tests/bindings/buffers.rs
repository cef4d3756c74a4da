//! `GpuBuffer`: its sizes, its writes and its refusals.

use std::panic::{AssertUnwindSafe, catch_unwind};

use glam::{Vec3, vec3};
use native_struct_core::prelude::*;
use native_struct_core::wgpu_31::{GpuBuffer, ReadError};
use native_struct_core::{WithTail, gpu_field};
use native_struct_tests_wgpu::Gpu;
use wgpu::BufferUsages;

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[native(encode(wgsl_storage))]
struct Light {
    is_on: bool,
    color: Vec3,
}

#[derive(NativeStruct, Debug, PartialEq)]
#[native(encode(wgsl_storage))]
struct Lights {
    count: u32,
    #[native(len = count)]
    items: Vec<Light>,
}

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[native(encode(wgsl_storage))]
struct Path {
    count: u32,
    #[native(tail, len = count)]
    points: [Vec3; 0],
}

const READABLE: BufferUsages = BufferUsages::STORAGE.union(BufferUsages::COPY_SRC);

fn light(number: u8) -> Light {
    Light { is_on: true, color: vec3(1.0, 2.0, 3.0) * f32::from(number) }
}

#[track_caller]
fn panic_of(call: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(call)).unwrap_err().downcast().unwrap()
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn each_usual_spelling_makes_a_buffer_that_reads_back() {
    let Gpu { device, queue } = &Gpu::open().unwrap();
    let (lights, vec) = ([light(1), light(2)], vec![light(1), light(2)]);
    let slices: [GpuBuffer<[Light]>; 5] = [
        GpuBuffer::new(device, "a", READABLE, &lights),
        GpuBuffer::new(device, Some("b"), READABLE, &vec),
        GpuBuffer::new(device, None, READABLE, &vec[..]),
        GpuBuffer::new(device, None, READABLE, &vec.as_slice()),
        GpuBuffer::new(device, None, BufferUsages::MAP_READ, &vec.clone().into_boxed_slice()),
    ];
    for buffer in slices {
        assert_eq!((buffer.len(), buffer.read(device, queue).unwrap()), (2, vec.clone()));
        assert_eq!(pollster::block_on(buffer.read_async(device, queue)).unwrap(), vec);
    }
    assert_eq!(GpuBuffer::new(device, None, READABLE, &vec).len(), 2);
    assert_eq!(GpuBuffer::new(device, None, READABLE, &light(3)).read(device, queue).unwrap(), light(3));
    assert_eq!(GpuBuffer::<[Light; 2]>::new(device, None, READABLE, &lights).read(device, queue).unwrap(), lights);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn each_write_changes_its_own_bytes_alone() {
    let Gpu { device, queue } = &Gpu::open().unwrap();
    let buffer = GpuBuffer::<[Light]>::zeroed(device, None, READABLE, 4);
    buffer.write(queue, &[light(1), light(1)]);
    buffer.write_at(queue, 1, &[light(2), light(3)]);
    buffer.write_at(queue, 4, &[]);
    buffer.write_part(queue, gpu_field!([Light], [3].color), &Vec3::X);
    assert_eq!(
        buffer.read(device, queue).unwrap(),
        [light(1), light(2), light(3), Light { is_on: false, color: Vec3::X }]
    );
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_head_goes_in_with_its_elements() {
    let Gpu { device, queue } = &Gpu::open().unwrap();
    let buffer = GpuBuffer::new(device, None, READABLE, &Lights { count: 0, items: vec![light(1); 3] });
    buffer.write_at(queue, 2, &[light(2)]);
    assert_eq!((buffer.len(), buffer.read(device, queue).unwrap().items), (3, vec![light(1), light(1), light(2)]));
    buffer.write(queue, &Lights { count: 0, items: vec![light(4)] });
    assert_eq!(buffer.read(device, queue).unwrap(), Lights { count: 1, items: vec![light(4)] });

    let buffer = GpuBuffer::new(device, None, READABLE, &WithTail::new(&Path::DEFAULT, &[Vec3::X, Vec3::Y]).unwrap());
    buffer.write_part(queue, gpu_field!(Path, points[0]), &Vec3::Z);
    assert_eq!(buffer.read_with_tail(device, queue).unwrap(), (Path { count: 2, points: [] }, vec![Vec3::Z, Vec3::Y]));
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_buffer_is_rounded_up_and_keeps_its_own_length() {
    let Gpu { device, queue } = &Gpu::open().unwrap();
    let empty = GpuBuffer::<[Light]>::new(device, None, READABLE, &[]);
    assert_eq!((empty.size(), empty.is_empty(), empty.read(device, queue).unwrap()), (32, true, Vec::new()));
    let head = GpuBuffer::new(device, None, READABLE, &Lights { count: 0, items: Vec::new() });
    assert_eq!((head.size(), head.len()), (48, 0));

    let indices = GpuBuffer::<[u16]>::new(device, None, READABLE, &[1, 2, 3]);
    indices.write(queue, &[4, 5, 6]);
    assert_eq!((indices.size(), indices.read(device, queue).unwrap()), (8, vec![4, 5, 6]));
    let upload = GpuBuffer::new(device, None, BufferUsages::MAP_WRITE | BufferUsages::COPY_SRC, &7_u32);
    assert_eq!((upload.usage().contains(BufferUsages::COPY_DST), upload.read(device, queue).unwrap()), (false, 7));
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_write_that_does_not_fit_panics_with_the_numbers_and_writes_nothing() {
    let Gpu { device, queue } = &Gpu::open().unwrap();
    let buffer = GpuBuffer::<[u16]>::new(device, None, READABLE, &[1, 2, 3]);
    assert_eq!(panic_of(|| buffer.write(queue, &[0; 4])), "`write` of 8 bytes at 0, in a buffer that holds 6");
    assert_eq!(panic_of(|| buffer.write_at(queue, 2, &[0, 0])), "`write_at` of 2 elements at 2, in a buffer of 3");
    assert!(panic_of(|| buffer.write_at(queue, usize::MAX, &[0, 0])).contains("in a buffer of 3"));
    assert!(
        panic_of(|| buffer.write_part(queue, gpu_field!([u16], [3]), &0))
            .contains("2 bytes at 6, in a buffer that holds 6")
    );
    for (index, items) in [(0, &[0][..]), (1, &[0, 0]), (2, &[0])] {
        assert!(panic_of(|| buffer.write_at(queue, index, items)).contains("wgpu copies only multiples of 4"));
    }
    assert!(panic_of(|| drop(GpuBuffer::<[Light]>::zeroed(device, None, READABLE, usize::MAX))).contains("overflows"));
    assert_eq!(buffer.read(device, queue).unwrap(), [1, 2, 3]);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_read_that_cannot_be_done_says_why_and_leaves_the_buffer_usable() {
    #[derive(NativeType, Clone, Copy, Debug, PartialEq)]
    #[repr(u32)]
    enum Mode {
        Off,
    }
    #[derive(NativeStruct, Debug, PartialEq)]
    #[native(encode(wgsl_storage))]
    struct Switch {
        mode: Mode,
    }

    let Gpu { device, queue } = &Gpu::open().unwrap();
    let error = GpuBuffer::new(device, None, BufferUsages::UNIFORM, &1_u32).read(device, queue).unwrap_err();
    assert_eq!(error.to_string(), "cannot read the buffer: give it the usage `COPY_SRC` or `MAP_READ`");

    let switch = GpuBuffer::new(device, None, BufferUsages::MAP_READ, &Switch { mode: Mode::Off });
    queue.write_buffer(&switch, 0, &9_u32.gpu_bytes());
    assert!(matches!(switch.read(device, queue), Err(ReadError::Bytes(_))));
    drop(switch.read_async(device, queue));
    switch.write(queue, &Switch { mode: Mode::Off });
    assert_eq!(switch.read(device, queue).unwrap(), Switch { mode: Mode::Off });
}
