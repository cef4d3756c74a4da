//! A CUDA kernel reads an encoded struct, and follows the address in it.

use std::array;

use anyhow::Result;
use cudarc::driver::{CudaContext, DevicePtr, LaunchConfig, PushKernelArg, sys};
use glam::{Vec2, Vec3, Vec4};
use native_struct_core::DeviceAddress;
use native_struct_core::prelude::*;
use native_struct_core::verify::CHeader;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(cuda))]
struct Body {
    is_fixed: bool,
    spin: Vec2,
    position: Vec3,
    color: Vec4,
    mass: f32,
    weight: DeviceAddress<f32>,
}

const BODIES: usize = 3;

#[test]
#[ignore = "needs clang"]
fn encoded_struct_is_the_kernels() {
    CHeader::cuda("kernels/bodies.cu").check::<Body>().unwrap();
}

#[test]
#[ignore = "needs an NVIDIA GPU and NVRTC"]
fn kernel_reads_vectors_and_follows_a_device_address_needs_gpu() -> Result<()> {
    // SAFETY: the system's CUDA library is trusted to be one.
    assert!(unsafe { sys::is_culib_present() }, "there is no CUDA driver");
    let context = CudaContext::new(0)?;
    let stream = context.default_stream();
    let ptx = cudarc::nvrtc::compile_ptx(include_str!("../../../kernels/bodies.cu"))?;
    let kernel = context.load_module(ptx)?.load_function("copy")?;

    let mut sent: [[f32; 12]; BODIES] = array::from_fn(|item| array::from_fn(|index| (12 * item + index) as f32));
    [sent[0][0], sent[1][0], sent[2][0]] = [1.0, 0.0, 1.0];
    let weights = stream.clone_htod(&sent.map(|values| values[11]))?;
    let (first_weight, _in_use) = weights.device_ptr(&stream);
    let bodies: [Body; BODIES] = array::from_fn(|index| Body {
        is_fixed: sent[index][0] != 0.0,
        spin: Vec2::from_slice(&sent[index][1..]),
        position: Vec3::from_slice(&sent[index][3..]),
        color: Vec4::from_slice(&sent[index][6..]),
        mass: sent[index][10],
        weight: DeviceAddress::new(first_weight + (index * size_of::<f32>()) as u64),
    });

    let input = stream.clone_htod(&bodies.gpu_bytes()[..])?;
    let mut output = stream.alloc_zeros::<f32>(sent.as_flattened().len())?;
    let config = LaunchConfig { grid_dim: (1, 1, 1), block_dim: (BODIES as u32, 1, 1), shared_mem_bytes: 0 };
    // SAFETY: these are the kernel's two parameters. Each thread has one body, whose weight is alive, and 12 floats.
    unsafe { stream.launch_builder(&kernel).arg(&input).arg(&mut output).launch(config)? };
    let read = stream.clone_dtoh(&output)?;
    stream.synchronize()?;
    assert_eq!(read, sent.as_flattened());
    Ok(())
}
