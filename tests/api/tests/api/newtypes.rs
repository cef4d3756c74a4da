//! `#[derive(NativeType)]` and `native_enum!`.

use std::marker::PhantomData;

use native_struct_core::prelude::*;
use native_struct_core::{AnyBits, NoPadding, Scalar, TypeKind, WriteBytes, native_enum};
use static_assertions::{assert_impl_all, assert_not_impl_any};

use crate::support::Info;

native_enum! {
    struct Mode(i32) {
        POINT = 0,
        LINEAR = 1,
        BILINEAR = Self::LINEAR.0,
        INVALID = -1,
    }
}

#[derive(NativeType, Clone, Copy, Debug, PartialEq)]
#[repr(transparent)]
struct Flags(u32);

bitflags::bitflags! {
    impl Flags: u32 {
        const SRGB = 0x10;
    }
}

#[derive(NativeType, Clone, Copy, Debug, PartialEq)]
#[repr(transparent)]
struct Id<T> {
    kind: PhantomData<T>,
    raw: u32,
}

#[derive(NativeType, Clone, Copy)]
#[repr(transparent)]
struct Wrapper<T>(T);

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
struct Texture {
    mode: Mode,
    flags: Flags,
    id: Id<char>,
}

assert_impl_all!(Texture: AnyBits, NoPadding, WriteBytes);
assert_not_impl_any!(Wrapper<bool>: AnyBits);
assert_not_impl_any!(Wrapper<Info>: NoPadding);

#[test]
fn unknown_value_from_a_driver_is_kept_and_printed() {
    let texture = Texture::read_from(&[999_u32, 0x11, 4].map(u32::to_ne_bytes).concat()).unwrap();
    assert_eq!(
        (texture.mode().0, texture.mode().name(), format!("{:?}", texture.mode())),
        (999, None, "Mode(999)".into())
    );
    assert_eq!((texture.flags().contains(Flags::SRGB), texture.flags().bits(), texture.id().raw), (true, 0x11, 4));
}

#[test]
fn named_values_print_and_match_by_name() {
    assert_eq!(format!("{:?}", [Mode::default(), Mode::BILINEAR, Mode::INVALID]), "[POINT, LINEAR, INVALID]");
    assert!(matches!(Mode(1), Mode::LINEAR));
    assert_eq!(Mode::named_values()[2], ("BILINEAR", Mode(1)));
}

#[test]
fn newtype_keeps_its_name_and_takes_its_fields_shape() {
    let mode = Texture::LAYOUT.fields()[0].ty();
    assert!(matches!(mode.kind(), TypeKind::Scalar(Scalar::Signed)));
    assert_eq!((mode.to_string(), Texture::LAYOUT.fields()[2].ty().to_string()), ("Mode".into(), "Id".into()));
    let mut texture = Texture::create();
    texture.flags_mut().insert(Flags::SRGB);
    assert_eq!(texture.flags, Flags::SRGB);
}
