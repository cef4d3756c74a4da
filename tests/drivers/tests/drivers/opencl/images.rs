//! Each kind of image, from its constructor to the pixels that a kernel reads.

use native_struct_bindings::opencl::*;
use native_struct_core::NativeStruct;
use opencl3::error_codes::CL_INVALID_OPERATION;
use opencl3::memory::{Buffer, CL_MEM_READ_WRITE, CL_MEM_USE_HOST_PTR, ClMem as _, Image, create_sub_buffer};

use super::pocl::Pocl;

const RGBA: ClImageFormat = ClImageFormat::new(ClChannelOrder::RGBA, ClChannelType::UNSIGNED_INT8);

/// Pixels that hold their own coordinates, with these pitches and other bytes in the gaps.
fn pixels([width, height, slices]: [usize; 3], row_pitch: usize, slice_pitch: usize) -> Vec<u8> {
    let row_pitch = row_pitch.max(4 * width);
    let slice_pitch = slice_pitch.max(row_pitch * height);
    let mut bytes = vec![0xEE; slice_pitch * slices];
    for (z, slice) in bytes.chunks_mut(slice_pitch).enumerate() {
        for (y, row) in slice.chunks_mut(row_pitch).take(height).enumerate() {
            for (x, pixel) in row.chunks_mut(4).take(width).enumerate() {
                pixel.copy_from_slice(&[x as u8, y as u8, z as u8, 7]);
            }
        }
    }
    bytes
}

#[track_caller]
fn assert_reads_back(desc: ClImageDesc, extents: [usize; 3]) {
    let pocl = Pocl::lock();
    let data = pixels(extents, desc.image_row_pitch, desc.image_slice_pitch);
    // SAFETY: the descriptor has no buffer.
    let image = unsafe { pocl.image(RGBA, &desc, Some(&data)) }.unwrap();
    assert_eq!(ClMemObjectType(image.mem_type().unwrap()), desc.image_type);
    assert_eq!(pocl.read_pixels(&image, &desc, extents), pixels(extents, 0, 0));
}

#[test]
#[ignore = "needs PoCL"]
fn image_with_a_custom_row_pitch_reports_our_numbers_and_pixels() {
    let pocl = Pocl::lock();
    let desc = ClImageDesc::image_2d(5, 3).with_image_row_pitch(64);
    let mut data = pixels([5, 3, 1], 64, 0);
    desc.validate(RGBA, Some(&data)).unwrap();
    // The image stays in our memory, so the driver must keep our pitch.
    let (flags, host) = (CL_MEM_USE_HOST_PTR, data.as_mut_ptr().cast());
    // SAFETY: the data covers the image, and outlives it.
    let image =
        unsafe { Image::create(&pocl.context, flags, RGBA.as_ptr().cast(), desc.as_ptr().cast(), host) }.unwrap();

    let numbers = [image.width(), image.height(), image.row_pitch(), image.element_size()].map(Result::unwrap);
    assert_eq!(numbers, [5, 3, 64, 4]);
    assert_eq!(ClImageFormat::read_from(&image.get_data(opencl3::memory::CL_IMAGE_FORMAT).unwrap()), Ok(RGBA));
    assert_eq!(pocl.read_pixels(&image, &desc, [5, 3, 1]), pixels([5, 3, 1], 0, 0));
}

#[test]
#[ignore = "needs PoCL"]
fn kernel_reads_a_1d_image() {
    assert_reads_back(ClImageDesc::image_1d(5), [5, 1, 1]);
}

#[test]
#[ignore = "needs PoCL"]
fn kernel_reads_a_1d_array() {
    assert_reads_back(ClImageDesc::image_1d_array(5, 2), [5, 1, 2]);
}

#[test]
#[ignore = "needs PoCL"]
fn kernel_reads_a_2d_image() {
    assert_reads_back(ClImageDesc::image_2d(5, 3), [5, 3, 1]);
}

#[test]
#[ignore = "needs PoCL"]
fn kernel_reads_a_2d_array() {
    assert_reads_back(ClImageDesc::image_2d_array(5, 3, 2), [5, 3, 2]);
}

#[test]
#[ignore = "needs PoCL"]
fn kernel_reads_a_3d_image_with_both_pitches() {
    assert_reads_back(ClImageDesc::image_3d(5, 3, 2).with_image_row_pitch(24).with_image_slice_pitch(96), [5, 3, 2]);
}

#[test]
#[ignore = "needs PoCL"]
fn kernel_reads_a_1d_image_over_a_buffer() {
    let pocl = Pocl::lock();
    let data = pixels([5, 1, 1], 0, 0);
    let buffer = pocl.buffer(&data);
    let desc = ClImageDesc::image_1d_buffer(ClMem(buffer.get()), 5);
    // SAFETY: the buffer is alive, and holds the image.
    let image = unsafe { pocl.image(RGBA, &desc, None) }.unwrap();
    assert_eq!(ClMem(image.buffer().unwrap()), desc.buffer);
    assert_eq!(pocl.read_pixels(&image, &desc, [5, 1, 1]), data);
}

#[test]
#[ignore = "needs PoCL"]
fn image_2d_from_a_buffer_works_exactly_where_the_device_has_the_extension() {
    let pocl = Pocl::lock();
    let data = pixels([128, 3, 1], 0, 0);
    let buffer = pocl.buffer(&data);
    let desc = ClImageDesc::image_2d_from_buffer(ClMem(buffer.get()), 128, 3);
    // SAFETY: the buffer is alive, and holds the image.
    let image = unsafe { pocl.image(RGBA, &desc, None) };
    let is_supported = pocl.device.extensions().unwrap().contains("cl_khr_image2d_from_buffer");
    let read = image.map(|image| pocl.read_pixels(&image, &desc, [128, 3, 1])).map_err(|error| error.0);
    assert_eq!(read, if is_supported { Ok(data) } else { Err(CL_INVALID_OPERATION) });
}

#[test]
#[ignore = "needs PoCL"]
fn region_selects_its_bytes_of_a_buffer() {
    let pocl = Pocl::lock();
    let region = ClBufferRegion { origin: pocl.device.mem_base_addr_align().unwrap() as usize / 8, size: 24 };
    let data = Vec::from_iter((0..region.origin + 100).map(|index| (index % 251) as u8));
    let whole = pocl.buffer(&data);
    // SAFETY: the buffer is alive, and `REGION` takes this struct.
    let part = unsafe {
        create_sub_buffer(whole.get(), CL_MEM_READ_WRITE, ClBufferCreateType::REGION.0, region.as_ptr().cast())
    };
    assert_eq!(pocl.read(&Buffer::new(part.unwrap())), data[region.origin..][..region.size]);
}
