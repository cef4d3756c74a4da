//! The arguments of kernels.

use std::ffi::c_void;
use std::{ptr, slice};

use native_struct_core::prelude::*;
use native_struct_core::{DeviceAddress, Kernel, KernelArgs, LocalMemory, MemObject};

/// The bytes of each argument that has some.
fn bytes<K: Kernel>(arguments: &KernelArgs<K>) -> Vec<Vec<u8>> {
    let with_bytes = arguments.iter().filter(|argument| !argument.as_ptr().is_null());
    // SAFETY: an argument that is not null has `size` bytes, for as long as it is borrowed.
    with_bytes
        .map(|argument| unsafe { slice::from_raw_parts(argument.as_ptr().cast(), argument.size()) }.into())
        .collect()
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Range {
    is_on: bool,
    bounds: [f32; 2],
}

#[derive(NativeStruct)]
#[native(kernel, encode(cuda))]
struct Step {
    flag: u8,
    #[native(host)]
    label: String,
    range: Range,
    values: DeviceAddress<f32>,
}

#[test]
fn pointers_lead_to_the_encoded_arguments_after_a_move() {
    let range = Range { is_on: true, bounds: [1.0, 2.0] };
    let mut first = Step { flag: 7, label: "step".into(), range, values: DeviceAddress::new(0x1234) }.kernel_args();
    first.params();
    let mut arguments = Box::new(first);
    let range = [[1, 0, 0, 0], [0; 4], 1_f32.to_ne_bytes(), 2_f32.to_ne_bytes()].concat();
    assert_eq!(bytes(&arguments), [vec![7], range, 0x1234_u64.to_ne_bytes().into()]);

    let &mut [flag, range, values] = arguments.params() else { panic!("a `host` field is no argument") };
    // SAFETY: each points to its argument, at its alignment, and the pack has not been touched since.
    let read = unsafe { (*flag.cast::<u8>(), *range.cast::<[f32; 4]>(), *values.cast::<u64>()) };
    assert_eq!((read.0, read.1[3], read.2, range.addr() % 8), (7, 2.0, 0x1234, 0));
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(kernel)]
struct Plain {
    range: Range,
    pointer: *mut c_void,
}

#[test]
fn a_plain_argument_has_its_rust_bytes_with_zeros_in_the_holes() {
    let arguments = Plain { range: Range { is_on: true, bounds: [0.0; 2] }, pointer: ptr::null_mut() }.kernel_args();
    assert_eq!(bytes(&arguments), [[&[1][..], &[0; 11]].concat(), vec![0; size_of::<usize>()]]);
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(opencl))]
struct Body {
    position: [f32; 3],
    mass: f32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(kernel, encode(opencl))]
struct Sum {
    bodies: MemObject<Body>,
    shared: LocalMemory<Body>,
    #[native(vector)]
    weights: [f64; 16],
}

#[test]
fn local_memory_is_null_and_has_the_gpus_stride() {
    let handle = ptr::without_provenance_mut(0x40);
    let mut arguments =
        Sum { bodies: MemObject::new(handle), shared: LocalMemory::new(10), weights: [0.0; 16] }.kernel_args();
    assert!(arguments.iter().map(|argument| argument.size()).eq([size_of::<usize>(), 320, 128]));
    assert_eq!(bytes(&arguments)[0], 0x40_usize.to_ne_bytes());
    assert!(arguments.params()[1].is_null() && arguments.params()[2].addr().is_multiple_of(128));
}

#[test]
#[should_panic = "overflows"]
fn local_memory_that_overflows_panics() {
    LocalMemory::<f32>::new(usize::MAX / 2);
}
