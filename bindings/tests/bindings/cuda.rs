//! The resource union, and the two ends of a copy.

use std::{ptr, slice};

use native_struct_bindings::cuda::*;
use native_struct_core::{field, prelude::*};

const ARRAY: CudaArray = CudaArray(ptr::without_provenance_mut(0x10));
const MIPMAPPED: CudaMipmappedArray = CudaMipmappedArray(ptr::without_provenance_mut(0x20));
const DEVICE: CudaDevicePtr = CudaDevicePtr(0x30);
const FORMAT: CudaArrayFormat = CudaArrayFormat::HALF;

fn resources() -> [CudaResourceDesc; 4] {
    [
        CudaResourceDesc::array(ARRAY),
        CudaResourceDesc::mipmapped_array(MIPMAPPED),
        CudaResourceDesc::linear(DEVICE, FORMAT, 2, 64),
        CudaResourceDesc::pitch_2d(DEVICE, FORMAT, 2, 5, 6, 32),
    ]
}

#[test]
fn constructors_set_tag_and_member_together() {
    let linear = CudaLinearResource { dev_ptr: DEVICE, format: FORMAT, num_channels: 2, size_in_bytes: 64 };
    let rows = CudaPitch2DResource {
        dev_ptr: DEVICE,
        format: FORMAT,
        num_channels: 2,
        width: 5,
        height: 6,
        pitch_in_bytes: 32,
    };
    let expected = [
        (CudaResourceType::ARRAY, Some(CudaResource::Array(ARRAY))),
        (CudaResourceType::MIPMAPPED_ARRAY, Some(CudaResource::MipmappedArray(MIPMAPPED))),
        (CudaResourceType::LINEAR, Some(CudaResource::Linear(linear))),
        (CudaResourceType::PITCH2D, Some(CudaResource::Pitch2D(rows))),
    ];
    assert_eq!(resources().map(|desc| (desc.res_type(), desc.res())), expected);
}

#[test]
fn rest_of_the_union_is_zeros() {
    let used = [size_of::<usize>(), size_of::<usize>(), CudaLinearResource::SIZEOF, CudaPitch2DResource::SIZEOF];
    for (desc, used) in resources().iter().zip(used) {
        // SAFETY: the union is 128 initialised bytes within `desc`.
        let union = unsafe { slice::from_raw_parts(desc.as_ptr().cast::<u8>().add(CudaResourceDesc::OFFSET_RES), 128) };
        assert_eq!(union[used..], vec![0; 128 - used]);
        assert_eq!(desc.flags(), 0);
    }
}

#[test]
fn unknown_tag_has_no_member_and_compares_by_its_bytes() {
    let with_last_byte = |last| {
        let mut bytes = [7; CudaResourceDesc::SIZEOF];
        bytes[CudaResourceDesc::OFFSET_FLAGS - 1] = last;
        CudaResourceDesc::read_from(&bytes).unwrap()
    };
    assert_eq!(with_last_byte(1).res(), None);
    assert_eq!(with_last_byte(1), with_last_byte(1));
    assert_ne!(with_last_byte(1), with_last_byte(2));
}

#[test]
fn resource_prints_only_its_member() {
    let text = "CudaResourceDesc { res_type: ARRAY, res: Array(CudaArray(0x10)), flags: 0 }";
    assert_eq!(format!("{:?}", CudaResourceDesc::array(ARRAY)), text);
}

#[test]
fn each_end_of_a_copy_sets_its_memory_type() {
    let (source, mut target) = ([0_u32; 5], [0_u8; 24]);
    let target_address = target.as_mut_ptr();
    let copy = CudaMemcpy2D::new(8, 2);

    let host = copy.reading_host(&source, 12).writing_host(&mut target, 16);
    assert_eq!((host.src_memory_type, host.dst_memory_type), (CudaMemoryType::HOST, CudaMemoryType::HOST));
    assert_eq!((host.src_host.as_ptr(), host.dst_host.as_ptr()), (source.as_ptr().cast(), target_address.cast()));
    assert_eq!((host.src_pitch, host.dst_pitch, host.width_in_bytes, host.height), (12, 16, 8, 2));

    let to_array = copy.reading_device(DEVICE, 64).writing_array(ARRAY);
    assert_eq!(
        (to_array.src_memory_type, to_array.src_device, to_array.src_pitch),
        (CudaMemoryType::DEVICE, DEVICE, 64)
    );
    assert_eq!((to_array.dst_memory_type, to_array.dst_array), (CudaMemoryType::ARRAY, ARRAY));

    let back = copy.reading_array(ARRAY).writing_device(DEVICE, 32);
    assert_eq!((back.src_memory_type, back.src_array), (CudaMemoryType::ARRAY, ARRAY));
    assert_eq!((back.dst_memory_type, back.dst_device, back.dst_pitch), (CudaMemoryType::DEVICE, DEVICE, 32));
}

#[test]
#[should_panic = "the rectangle ends at byte 20, but the slice has 19 bytes"]
fn short_source_is_refused() {
    let _ = CudaMemcpy2D::new(8, 2).reading_host(&[0_u8; 19], 12);
}

#[test]
#[should_panic = "the rectangle ends at byte 33, but the slice has 32 bytes"]
fn origin_counts_towards_the_destination() {
    let _ = CudaMemcpy2D::new(8, 2).with_dst_x_in_bytes(1).with_dst_y(1).writing_host(&mut [0_u8; 32], 12);
}

#[test]
#[should_panic = "the rectangle ends at byte 8 of a row, but the pitch is 4"]
fn pitch_under_the_width_is_refused() {
    let _ = CudaMemcpy2D::new(8, 2).reading_host(&[0_u8; 64], 4);
}

#[test]
fn reserved_members_have_setters_and_field_handles_but_stay_out_of_set_all() {
    let mut desc = CudaTextureDesc::DEFAULT.with_reserved([1; 12]);
    desc.set_reserved([2; 12]).set_reserved_at(1, 3).reserved_mut()[2] = 4;
    // SAFETY: the address is that of a live struct.
    unsafe { field!(CudaTextureDesc, reserved).at(3).write(desc.as_mut_ptr(), 5) };
    let (mode, filter) = ([CudaAddressMode::CLAMP; 3], CudaFilterMode::LINEAR);
    desc.set_all(mode, filter, CudaTextureFlags::SRGB, 1, filter, 0.0, 0.0, 1.0, [0.5; 4]);
    assert_eq!(desc.reserved()[..5], [2, 3, 4, 5, 2]);

    assert_eq!(CudaResourceViewDesc::create().set_reserved_at(15, 7).reserved_at(15), 7);
}
