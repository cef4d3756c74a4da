//! Other crates' types, in fields and in arenas.

use ash::vk::{self, Handle};
use native_struct_core::prelude::*;
use native_struct_core::{Bump, NoPadding};
use static_assertions::assert_not_impl_any;

/// As a math crate declares a SIMD vector.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(16))]
struct Simd([f32; 4]);

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(std140))]
struct Light {
    power: f32,
    // SAFETY: `Simd` is four floats, with no padding and no invariant.
    #[native(unsafe(as = [f32; 4]))]
    color: Simd,
}

assert_not_impl_any!(Light: NoPadding);

#[test]
fn foreign_type_may_be_aligned_more_strictly_than_its_stand_in() {
    let color = &Light::LAYOUT.fields()[1];
    assert_eq!((color.offset(), color.ty().align(), color.ty().to_string()), (16, 16, "[f32; 4]".to_owned()));

    let mut bytes = [0xff; 32];
    Light { power: 1.0, color: Simd([2.0; 4]) }.write_to(&mut bytes).unwrap();
    assert_eq!(bytes[..], [1.0, 0.0, 0.0, 0.0, 2.0, 2.0, 2.0, 2.0].map(f32::to_ne_bytes).concat());
    assert_eq!(Light::read_from(&bytes).unwrap().color(), Simd([2.0; 4]));
}

#[test]
fn arena_holds_a_list_of_foreign_handles() {
    let (frame, bump) = (MemoryStack::push(), Bump::new());
    let null = vk::PhysicalDevice::null();
    for devices in [frame.fill_slice(3, null), bump.fill_slice(3, null)] {
        devices[1] = vk::PhysicalDevice::from_raw(7);
        assert!(devices.iter().map(|device| device.as_raw()).eq([0, 7, 0]));
    }
    assert_eq!(frame.fill_slice(2, Simd([1.0; 4])).as_ptr().addr() % 16, 0);
    assert!(frame.fill_slice(0, null).is_empty());
    assert!(frame.try_fill_slice(usize::MAX, null).is_err());
}
