//! Creates a texture object with a red border, through cudarc.
//!
//! Cast pointers, never values: cudarc's enums are Rust enums, which lack values that these structs may hold.

use std::error::Error;
use std::process::ExitCode;

use cudarc::driver::{CudaContext, sys};
use native_struct_bindings::cuda::*;
use native_struct_core::NativeStruct;

// cudarc's `CUdeviceptr` has 64 bits on every target, and cuda.h's does not.
#[cfg(target_pointer_width = "64")]
const _: () = {
    use native_struct_core::assert_same_layout;

    assert_same_layout!(CudaResourceDesc, sys::CUDA_RESOURCE_DESC);
    assert_same_layout!(CudaResourceViewDesc, sys::CUDA_RESOURCE_VIEW_DESC, fields { last_layer = lastLayer });
    assert_same_layout!(CudaTextureDesc, sys::CUDA_TEXTURE_DESC, fields { flags, border_color = borderColor });
    assert_same_layout!(CudaArray3DDescriptor, sys::CUDA_ARRAY3D_DESCRIPTOR, fields { format = Format, flags = Flags });
    assert_same_layout!(CudaMemcpy2D<'static>, sys::CUDA_MEMCPY2D, fields { dst_array = dstArray, height = Height });
};

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Box<dyn Error>> {
    // SAFETY: the system's CUDA library is trusted to be one. Without this check, cudarc would panic.
    if !unsafe { sys::is_culib_present() } {
        return Err("no CUDA driver".into());
    }
    let context = CudaContext::new(0).map_err(|error| format!("no CUDA driver has a device: {:?}", error.0))?;

    let texels = [[0.5_f32; 4]; 8 * 8];
    let shape = CudaArray3DDescriptor {
        width: 8,
        height: 8,
        format: CudaArrayFormat::FLOAT,
        num_channels: 4,
        ..Default::default()
    };
    let sampler = CudaTextureDesc::DEFAULT
        .with_address_mode([CudaAddressMode::BORDER; 3])
        .with_flags(CudaTextureFlags::NORMALIZED_COORDINATES)
        .with_border_color([1.0, 0.0, 0.0, 1.0]);

    let (mut array, mut texture) = (CudaArray::NULL, 0);
    // SAFETY: the context is current, the layouts are cudarc's, and each object is destroyed after its last use.
    unsafe {
        sys::cuArray3DCreate_v2((&raw mut array).cast(), shape.as_ptr().cast()).result()?;
        let upload = CudaMemcpy2D::new(8 * 16, 8).reading_host(&texels, 8 * 16).writing_array(array);
        sys::cuMemcpy2D_v2(upload.as_ptr().cast()).result()?;
        let resource = CudaResourceDesc::array(array);
        sys::cuTexObjectCreate(&mut texture, resource.as_ptr().cast(), sampler.as_ptr().cast(), std::ptr::null())
            .result()?;
        println!("{}: created the texture object {texture:#x}", context.name()?);
        sys::cuTexObjectDestroy(texture).result()?;
        sys::cuArrayDestroy(array.0.cast()).result()?;
    }
    Ok(())
}
