//! A texture object from our descriptors, on an NVIDIA GPU.

use std::error::Error;
use std::sync::Arc;
use std::{array, ptr};

use cudarc::driver::{CudaContext, LaunchConfig, PushKernelArg, sys};
use cudarc::nvrtc::Ptx;
use native_struct_bindings::cuda::*;
use native_struct_core::NativeStruct;

type Texel = [f32; 4];
type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WIDTH: usize = 4;
const HEIGHT: usize = 2;
const ROW_BYTES: usize = WIDTH * size_of::<Texel>();
const BORDER: Texel = [0.25, 0.5, 0.75, 1.0];

/// CUDA promises `BORDER` only with normalized coordinates.
const SAMPLER: CudaTextureDesc = CudaTextureDesc::DEFAULT
    .with_address_mode([CudaAddressMode::BORDER; 3])
    .with_filter_mode(CudaFilterMode::POINT)
    .with_flags(CudaTextureFlags::NORMALIZED_COORDINATES)
    .with_max_anisotropy(1)
    .with_border_color(BORDER);

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn texture_object_keeps_its_descriptors_and_samples_its_border_needs_gpu() -> Result<()> {
    // SAFETY: the system's CUDA library is trusted to be one.
    assert!(unsafe { sys::is_culib_present() }, "there is no CUDA driver");
    let context = CudaContext::new(0)?;
    let texels: [Texel; WIDTH * HEIGHT] = array::from_fn(|i| array::from_fn(|channel| (10 * i + channel + 2) as f32));
    let array = create_array(&texels)?;

    let resource = CudaResourceDesc::array(array);
    let (mut texture, mut sampler_back, mut resource_back) = (0, CudaTextureDesc::create(), CudaResourceDesc::create());
    // SAFETY: the context is current, and each pointer is to a struct with the layout of cuda.h.
    unsafe {
        sys::cuTexObjectCreate(&mut texture, resource.as_ptr().cast(), SAMPLER.as_ptr().cast(), ptr::null())
            .result()?;
        sys::cuTexObjectGetTextureDesc(sampler_back.as_mut_ptr().cast(), texture).result()?;
        sys::cuTexObjectGetResourceDesc(resource_back.as_mut_ptr().cast(), texture).result()?;
    }
    assert_eq!(resource_back, resource);
    // A driver may normalize the third axis and the mipmap members, which a plain 2D array does not use.
    let used = |desc: &CudaTextureDesc| {
        (desc.address_mode[0], desc.address_mode[1], desc.filter_mode, desc.flags, desc.border_color)
    };
    assert_eq!(used(&sampler_back), used(&SAMPLER));

    let center = |i: usize| [((i % WIDTH) as f32 + 0.5) / WIDTH as f32, ((i / WIDTH) as f32 + 0.5) / HEIGHT as f32];
    let inside: [[f32; 2]; WIDTH * HEIGHT] = array::from_fn(center);
    assert_eq!(sample(&context, texture, &inside)?, texels);
    let outside = [[-0.5, 0.25], [1.5, 0.25], [0.125, -0.5], [0.125, 1.5]];
    assert_eq!(sample(&context, texture, &outside)?, [BORDER; 4]);

    // SAFETY: the kernels have finished, and nothing uses the objects again.
    unsafe {
        sys::cuTexObjectDestroy(texture).result()?;
        sys::cuArrayDestroy(array.0.cast()).result()?;
    }
    Ok(())
}

/// Creates and fills an array, and checks that the driver gives back its shape and its texels.
fn create_array(texels: &[Texel; WIDTH * HEIGHT]) -> Result<CudaArray> {
    let shape = CudaArray3DDescriptor::DEFAULT
        .with_width(WIDTH)
        .with_height(HEIGHT)
        .with_format(CudaArrayFormat::FLOAT)
        .with_num_channels(4);
    let (mut array, mut shape_back) = (CudaArray::NULL, CudaArray3DDescriptor::create());
    let mut texels_back = [[0.0_f32; 4]; WIDTH * HEIGHT];
    // SAFETY: the caller's context is current, the layouts are those of cuda.h, and both copies are synchronous.
    unsafe {
        sys::cuArray3DCreate_v2((&raw mut array).cast(), shape.as_ptr().cast()).result()?;
        sys::cuArray3DGetDescriptor_v2(shape_back.as_mut_ptr().cast(), array.0.cast()).result()?;
        let upload = CudaMemcpy2D::new(ROW_BYTES, HEIGHT).reading_host(texels, ROW_BYTES).writing_array(array);
        sys::cuMemcpy2D_v2(upload.as_ptr().cast()).result()?;
        let download =
            CudaMemcpy2D::new(ROW_BYTES, HEIGHT).reading_array(array).writing_host(&mut texels_back, ROW_BYTES);
        sys::cuMemcpy2D_v2(download.as_ptr().cast()).result()?;
    }
    assert_eq!(shape_back, shape);
    assert_eq!(&texels_back, texels);
    Ok(array)
}

/// What a kernel reads from the texture at each point.
fn sample(context: &Arc<CudaContext>, texture: sys::CUtexObject, points: &[[f32; 2]]) -> Result<Vec<Texel>> {
    let stream = context.default_stream();
    let kernel = context.load_module(Ptx::from_src(include_str!("sample.ptx")))?.load_function("sample")?;
    let input = stream.clone_htod(points.as_flattened())?;
    let mut output = stream.alloc_zeros::<f32>(4 * points.len())?;
    let config = LaunchConfig { grid_dim: (1, 1, 1), block_dim: (points.len().try_into()?, 1, 1), shared_mem_bytes: 0 };
    // SAFETY: these are the kernel's three parameters, and each thread has one point and one texel.
    unsafe { stream.launch_builder(&kernel).arg(&texture).arg(&input).arg(&mut output).launch(config)? };
    let floats = stream.clone_dtoh(&output)?;
    stream.synchronize()?;
    Ok(floats.as_chunks().0.to_vec())
}
