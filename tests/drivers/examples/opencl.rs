//! Creates an image with a custom row pitch, through opencl3.

use std::error::Error;
use std::process::ExitCode;

use native_struct_bindings::opencl::*;
use native_struct_core::{NativeStruct, assert_same_layout};
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_ALL, Device, get_all_devices};
use opencl3::memory::{CL_MEM_COPY_HOST_PTR, Image, cl_buffer_region, cl_image_desc, cl_image_format};

assert_same_layout!(ClImageFormat, cl_image_format, fields { image_channel_order, image_channel_data_type });
assert_same_layout!(ClBufferRegion, cl_buffer_region, fields { origin, size });
assert_same_layout!(
    ClImageDesc,
    cl_image_desc,
    fields {
        image_type,
        image_width,
        image_height,
        image_depth,
        image_array_size,
        image_row_pitch,
        image_slice_pitch,
        num_mip_levels,
        num_samples,
        buffer,
    }
);

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut devices = get_all_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default().into_iter().map(Device::new);
    let device =
        devices.find(|device| device.image_support().unwrap_or(false)).ok_or("no OpenCL driver with images")?;
    let context = Context::from_device(&device)?;

    let format = ClImageFormat::new(ClChannelOrder::RGBA, ClChannelType::UNORM_INT8);
    let desc = ClImageDesc::image_2d(640, 480).with_image_row_pitch(4096);
    let mut pixels = vec![0x80; 4096 * 480];
    desc.validate(format, Some(&pixels))?;

    let data = pixels.as_mut_ptr().cast();
    // SAFETY: the layouts are opencl3's, and `validate` found that the data covers the image.
    let image =
        unsafe { Image::create(&context, CL_MEM_COPY_HOST_PTR, format.as_ptr().cast(), desc.as_ptr().cast(), data)? };
    println!("{}: created an image of {} x {} pixels", device.name()?, image.width()?, image.height()?);
    Ok(())
}
