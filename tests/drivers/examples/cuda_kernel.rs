//! Passes a plain struct to a kernel by value, through cudarc. It needs an NVIDIA GPU and NVRTC.

use std::error::Error;
use std::process::ExitCode;

use cudarc::driver::{CudaContext, DeviceRepr, LaunchConfig, PushKernelArg, ValidAsZeroBits, sys};
use native_struct_core::AnyBits;
use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C, align(8))]
#[native(layout(cuda))]
struct Ramp {
    start: [f32; 2],
    step: [f32; 2],
    len: u32,
}

// This rules out a `bool`, a Rust enum, a borrow and `encode`. Upload an encoded struct as its `gpu_bytes()`.
const _: () = assert_any_bits::<Ramp>();
const fn assert_any_bits<T: AnyBits>() {}

// SAFETY: cudarc copies Rust's own bytes, both ways. They are the kernel's, by the test below, and by the assertion
// above whatever a kernel writes is a valid `Ramp`.
unsafe impl DeviceRepr for Ramp {}
// SAFETY: zeros are a valid value of every native struct. Only `alloc_zeros` and its like need this.
unsafe impl ValidAsZeroBits for Ramp {}

#[test]
#[ignore = "needs clang"]
fn ramp_is_the_kernels() {
    native_struct_core::verify::CHeader::cuda("kernels/ramp.cu").check::<Ramp>().unwrap();
}

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Box<dyn Error>> {
    // SAFETY: the system's CUDA library is trusted to be one. Without this check, cudarc would panic.
    if !unsafe { sys::is_culib_present() } {
        return Err("no CUDA driver".into());
    }
    let context = CudaContext::new(0).map_err(|error| format!("no CUDA driver has a device: {:?}", error.0))?;
    let stream = context.default_stream();
    let ptx = cudarc::nvrtc::compile_ptx(include_str!("../kernels/ramp.cu"))?;
    let kernel = context.load_module(ptx)?.load_function("fill")?;

    let ramp = Ramp { start: [1.0, 10.0], step: [0.5, -2.0], len: 3 };
    let mut points = stream.alloc_zeros::<f32>(2 * ramp.len as usize)?;
    let config = LaunchConfig::for_num_elems(ramp.len);
    // SAFETY: these are the kernel's two parameters, and it writes `len` pairs of floats.
    unsafe { stream.launch_builder(&kernel).arg(&ramp).arg(&mut points).launch(config)? };
    let points = stream.clone_dtoh(&points)?;
    stream.synchronize()?;
    println!("{}: the kernel wrote {points:?}", context.name()?);
    Ok(())
}
