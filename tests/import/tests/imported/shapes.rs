//! Each shape of C struct.

use core::ffi::{c_int, c_long, c_void};

use native_struct_core::prelude::*;
use native_struct_core::verify::CHeader;

use self::imported::*;

crate::imported!("shapes.rs");

#[test]
fn every_struct_passes_the_strict_check() {
    assert_eq!(LAYOUTS.len(), 16);
    CHeader::new("fixtures/shapes.h").strict().check_all(LAYOUTS).unwrap();
}

#[test]
fn enums_have_the_values_of_c() {
    let header = CHeader::new("fixtures/shapes.h");
    header.check_enum::<FilterMode>("FILTER_MODE_").unwrap();
    header.check_enum::<Stage>("STAGE_").unwrap();
    assert_eq!((FilterMode::NONE.0, ScalarsSide::RIGHT.0), (-1, 1));
}

#[test]
fn types_are_portable_and_strings_have_accessors() {
    let scalars: ScalarsV2 = Scalars::DEFAULT.with_wide(c_long::MIN).with_size(usize::MAX).with_name(c"gpu").unwrap();
    assert_eq!((scalars.name().unwrap(), scalars.device), (c"gpu", DeviceT::default()));
}

#[test]
fn bitfields_keep_their_own_signs() {
    let flags = Flags::DEFAULT.with_enabled(1).with_bias(-3).with_stage(Stage::COMPUTE.0).with_index(1 << 39);
    assert_eq!((flags.enabled(), flags.bias(), flags.stage(), flags.index()), (1, -3, 5, 1 << 39));
}

#[test]
fn member_inside_a_bitfields_integer_is_a_bitfield() {
    let shared = SharedWord::DEFAULT.with_tag(7).with_count(-2);
    assert_eq!((shared.tag(), shared.count(), SharedWord::SIZEOF), (7, -2, 4));
}

#[test]
fn members_of_an_anonymous_struct_are_the_owners() {
    assert_eq!(Resource::DEFAULT.with_low(1).with_high(2).high, 2);
}

#[test]
fn callbacks_take_functions() {
    extern "C" fn compare(_: *const c_void, _: *const c_void) -> c_int {
        0
    }
    assert!(Node::DEFAULT.with_compare(Some(compare)).compare.is_some());
}

#[test]
fn flexible_array_is_a_tail() {
    let mut packet = native_struct_core::TailBox::<Packet>::create(3);
    packet.tail_mut().copy_from_slice(&[1, 2, 3]);
    assert_eq!((packet.tail(), Packet::OFFSET_PAYLOAD), (&[1, 2, 3][..], 3));
}
