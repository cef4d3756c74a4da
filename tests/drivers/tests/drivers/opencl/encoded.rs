//! A kernel from a file that was checked reads an encoded struct.

use std::array;

use glam::Vec3;
use native_struct_core::prelude::*;
use native_struct_core::verify::CHeader;

use super::pocl::Pocl;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(opencl))]
struct Emitter {
    is_on: bool,
    position: Vec3,
    rate: f32,
    #[native(vector)]
    spectrum: [f32; 8],
    corners: [Vec3; 2],
    seed: u16,
}

#[test]
#[ignore = "needs clang and PoCL"]
fn kernel_reads_every_member_of_an_encoded_struct_with_float3_and_float8() {
    CHeader::opencl("kernels/emitters.cl").check::<Emitter>().unwrap();

    let mut sent: [[f32; 20]; 3] = array::from_fn(|item| array::from_fn(|index| (20 * item + index) as f32));
    [sent[0][0], sent[1][0], sent[2][0]] = [1.0, 0.0, 1.0];
    let emitters = sent.map(|values| Emitter {
        is_on: values[0] != 0.0,
        position: Vec3::from_slice(&values[1..]),
        rate: values[4],
        spectrum: array::from_fn(|index| values[5 + index]),
        corners: [13, 16].map(|at| Vec3::from_slice(&values[at..])),
        seed: values[19] as u16,
    });
    let (source, sent) = (include_str!("../../../kernels/emitters.cl"), sent.as_flattened());
    // SAFETY: the struct is the kernel's, as checked above, and each work item writes 20 floats.
    let read = unsafe { Pocl::lock().copy(source, &emitters.gpu_bytes(), emitters.len(), sent.len()) };
    assert_eq!(read, sent);
}
