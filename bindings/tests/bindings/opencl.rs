//! The image descriptor's bytes, and each rule of `validate`.

use std::collections::HashSet;
use std::ptr;

use native_struct_bindings::opencl::*;
use native_struct_core::prelude::*;

const RGBA8: ClImageFormat = ClImageFormat::new(ClChannelOrder::RGBA, ClChannelType::UNORM_INT8);
const BUFFER: ClMem = ClMem(ptr::without_provenance_mut(0x10));
const DATA: Option<&[u8]> = Some(&[0; 1024]);

#[track_caller]
fn assert_breaks(desc: ClImageDesc, host_data: Option<&[u8]>, message: &str) {
    assert_eq!(desc.validate(RGBA8, host_data).map_err(|error| error.to_string()), Err(message.to_owned()));
}

#[test]
fn each_constructor_gives_a_valid_descriptor() {
    for desc in [
        ClImageDesc::image_1d(3),
        ClImageDesc::image_1d_buffer(BUFFER, 3),
        ClImageDesc::image_1d_array(3, 4),
        ClImageDesc::image_2d(3, 4),
        ClImageDesc::image_2d_from_buffer(BUFFER, 3, 4).with_image_row_pitch(64),
        ClImageDesc::image_2d_array(3, 4, 5),
        ClImageDesc::image_3d(3, 4, 5),
    ] {
        assert_eq!(desc.validate(RGBA8, None), Ok(()), "{desc:?}");
    }
}

#[test]
fn zero_extent_is_named() {
    for (desc, field) in [
        (ClImageDesc::image_1d(0), "image_width"),
        (ClImageDesc::image_3d(0, 0, 0), "image_width"),
        (ClImageDesc::image_2d(1, 0), "image_height"),
        (ClImageDesc::image_2d_array(1, 0, 1), "image_height"),
        (ClImageDesc::image_3d(1, 0, 1), "image_height"),
        (ClImageDesc::image_3d(1, 1, 0), "image_depth"),
        (ClImageDesc::image_1d_array(1, 0), "image_array_size"),
        (ClImageDesc::image_2d_array(1, 1, 0), "image_array_size"),
    ] {
        assert_breaks(desc, None, &format!("`{field}` is 0, but this kind of image needs at least 1"));
    }
}

#[test]
fn type_that_is_no_image_is_refused() {
    assert_breaks(ClImageDesc::default(), None, "`image_type` is ClMemObjectType(0), which is not a kind of image");
    let pipe = ClImageDesc::image_1d(1).with_image_type(ClMemObjectType::PIPE);
    assert_breaks(pipe, None, "`image_type` is PIPE, which is not a kind of image");
}

#[test]
fn mip_levels_and_samples_must_be_zero() {
    let desc = ClImageDesc::image_2d(4, 4);
    assert_breaks(
        desc.with_num_mip_levels(2),
        None,
        "`num_mip_levels` is 2, but must be 0 without `cl_khr_mipmap_image`",
    );
    assert_breaks(desc.with_num_samples(4), None, "`num_samples` is 4, but must be 0");
}

#[test]
fn buffer_must_suit_the_kind() {
    assert_breaks(
        ClImageDesc::image_1d_buffer(ClMem::NULL, 4),
        None,
        "`buffer` is null, but an IMAGE1D_BUFFER needs one",
    );
    let volume = ClImageDesc::image_3d(1, 1, 1).with_buffer(BUFFER);
    assert_breaks(volume, None, "`buffer` is set, but must be null for an IMAGE3D");
    for desc in [ClImageDesc::image_1d_buffer(BUFFER, 4), ClImageDesc::image_2d_from_buffer(BUFFER, 4, 4)] {
        assert_breaks(desc, DATA, "`buffer` is set, so the image cannot also take host data");
    }
}

#[test]
fn pitch_needs_data() {
    let desc = ClImageDesc::image_3d(4, 4, 4);
    assert_breaks(desc.with_image_row_pitch(16), None, "`image_row_pitch` is set, but must be 0 without host data");
    assert_breaks(desc.with_image_slice_pitch(64), None, "`image_slice_pitch` is set, but must be 0 without host data");
}

#[test]
fn row_pitch_must_hold_a_row_of_whole_pixels() {
    let pitched = |pitch| ClImageDesc::image_2d(4, 4).with_image_row_pitch(pitch);
    assert_breaks(pitched(12), DATA, "`image_row_pitch` is 12, but must be 0 or at least 16, the bytes in a row");
    assert_breaks(pitched(18), DATA, "`image_row_pitch` is 18, but must be a multiple of 4, the bytes in a pixel");
    assert_eq!(pitched(16).validate(RGBA8, DATA), Ok(()));
}

#[test]
fn slice_pitch_must_hold_a_slice_of_whole_rows() {
    let pitched = |pitch| ClImageDesc::image_3d(4, 3, 2).with_image_row_pitch(20).with_image_slice_pitch(pitch);
    assert_breaks(pitched(40), DATA, "`image_slice_pitch` is 40, but must be 0 or at least 60, the bytes in a slice");
    assert_breaks(pitched(64), DATA, "`image_slice_pitch` is 64, but must be a multiple of 20, the row pitch");
    assert_eq!(pitched(60).validate(RGBA8, DATA), Ok(()));
    // A slice of a 1D array is one row, whatever the unused height says.
    let rows = ClImageDesc::image_1d_array(4, 2).with_image_height(9).with_image_slice_pitch(16);
    assert_eq!(rows.validate(RGBA8, DATA), Ok(()));
}

#[test]
fn host_data_must_cover_the_pitched_image() {
    let desc = ClImageDesc::image_2d_array(4, 3, 2).with_image_slice_pitch(64);
    assert_breaks(desc, Some(&[0; 127]), "the host data has 127 bytes, but the image needs 128");
    assert_eq!(desc.validate(RGBA8, Some(&[0; 128])), Ok(()));
}

#[test]
fn size_that_overflows_is_an_error() {
    let huge = usize::MAX / 2;
    for desc in [ClImageDesc::image_1d(huge), ClImageDesc::image_2d(1, huge), ClImageDesc::image_3d(1, 1, huge)] {
        assert_breaks(desc, None, "the image has more bytes than a `usize` can count");
    }
}

#[test]
fn packed_type_needs_its_own_order() {
    let packed = |order| ClImageFormat::new(order, ClChannelType::UNORM_SHORT_565);
    assert_eq!(packed(ClChannelOrder::RGB).element_size(), Some(2));
    let error = ClImageDesc::image_1d(1).validate(packed(ClChannelOrder::RGBA), None).unwrap_err();
    assert_eq!(error.to_string(), "the order RGBA with the type UNORM_SHORT_565 is not a format of core OpenCL");
}

#[test]
fn every_named_order_and_type_has_a_size_in_some_format() {
    let has_size = |order, data_type| ClImageFormat::new(order, data_type).element_size().is_some();
    for &(name, order) in ClChannelOrder::named_values() {
        assert!(has_size(order, ClChannelType::UNORM_INT8), "{name}");
    }
    for &(name, data_type) in ClChannelType::named_values() {
        assert!(has_size(ClChannelOrder::RGB, data_type) || has_size(ClChannelOrder::RGBA, data_type), "{name}");
    }
}

#[test]
fn bytes_in_the_hole_do_not_affect_equality_or_hashing() {
    let desc = ClImageDesc::image_2d(3, 4);
    let mut bytes = desc.as_bytes().to_vec();
    bytes[4..ClImageDesc::OFFSET_IMAGE_WIDTH].fill(0xAA);
    assert!(HashSet::from([desc]).contains(&ClImageDesc::read_from(&bytes).unwrap()));
}

#[test]
fn pixel_whose_size_is_no_power_of_two_is_refused() {
    let validate = |order, data_type| ClImageDesc::image_2d(4, 4).validate(ClImageFormat::new(order, data_type), None);
    for order in [ClChannelOrder::RGB, ClChannelOrder::RGX, ClChannelOrder::SRGB] {
        for data_type in [ClChannelType::UNORM_INT8, ClChannelType::HALF_FLOAT, ClChannelType::FLOAT] {
            assert_eq!(validate(order, data_type), Err(ClImageError::Format(ClImageFormat::new(order, data_type))));
        }
    }
    assert_eq!(
        validate(ClChannelOrder::RGB, ClChannelType::FLOAT).unwrap_err().to_string(),
        "the order RGB with the type FLOAT is not a format of core OpenCL: a pixel has 12 bytes, which is no power of two"
    );
    assert_eq!(validate(ClChannelOrder::RGB, ClChannelType::UNORM_SHORT_565), Ok(()));
    assert_eq!(validate(ClChannelOrder::RGB, ClChannelType::UNORM_INT_101010), Ok(()));
}

#[test]
fn slice_pitch_has_no_minimum_in_an_image_without_slices() {
    let plain = ClImageDesc::image_2d(4, 4).with_image_slice_pitch(16);
    assert_eq!(plain.validate(RGBA8, Some(&[0; 64])), Ok(()));
    assert_breaks(plain, Some(&[0; 63]), "the host data has 63 bytes, but the image needs 64");
    // The specification states these two rules for every kind.
    assert_breaks(plain, None, "`image_slice_pitch` is set, but must be 0 without host data");
    let uneven = plain.with_image_slice_pitch(20);
    assert_breaks(uneven, DATA, "`image_slice_pitch` is 20, but must be a multiple of 16, the row pitch");
}
