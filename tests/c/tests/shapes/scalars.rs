//! Integers whose layout depends on the target, enums and defaults.

use std::ffi::c_long;

use native_struct_core::native_enum;
use native_struct_core::prelude::*;

use crate::sample::samples;

samples!(NARROW_THEN_WIDE, PLATFORM_INTEGERS, THREE_TAGGED, UNKNOWN_FILTER);

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub(crate) struct NarrowThenWide {
    pub(crate) narrow: u32,
    pub(crate) wide: u64,
}

#[test]
fn u64_after_u32_is_aligned_as_the_target_says() {
    NARROW_THEN_WIDE.assert_is(NarrowThenWide { narrow: 0x0102_0304, wide: 0x1112_1314_1516_1718 });
    assert_eq!(NarrowThenWide::SIZEOF, if cfg!(all(target_arch = "x86", unix)) { 12 } else { 16 });
}

#[test]
fn long_and_size_t_have_the_targets_widths() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct PlatformIntegers {
        fixed: i32,
        signed_long: c_long,
        size: usize,
    }
    PLATFORM_INTEGERS
        .assert_is(PlatformIntegers::DEFAULT.with_fixed(-2).with_signed_long(-3).with_size(usize::MAX - 1));
    let on_64_bits = if cfg!(windows) { 16 } else { 24 };
    assert_eq!(PlatformIntegers::SIZEOF, if cfg!(target_pointer_width = "64") { on_64_bits } else { 12 });
}

native_enum! {
    struct Filter(u32) { POINT = 0, LINEAR = 1 }
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Tagged {
    #[native(default = 42)]
    s_type: u32,
    filter: Filter,
}

#[test]
fn fresh_buffer_is_a_c_array_with_each_tag_set() {
    let mut bytes = [0xAA; 3 * Tagged::SIZEOF];
    TaggedBuffer::create(3).copy_to(&mut bytes).unwrap();
    assert_eq!(bytes, THREE_TAGGED.bytes());
}

#[test]
fn enum_keeps_and_prints_a_value_that_only_c_knows() {
    assert_eq!(format!("{:?}", UNKNOWN_FILTER.view::<Tagged>().filter()), "Filter(999)");
    UNKNOWN_FILTER.assert_is(Tagged::DEFAULT.with_filter(Filter(999)));
}
