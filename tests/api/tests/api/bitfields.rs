//! `bits(…)`.

use std::ffi::c_int;

use native_struct_core::prelude::*;

use crate::support::panic_message;

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[native(set_all, rename_all = "camelCase")]
struct Instance {
    #[native(bits(custom_index: 24, mask: 8 as "HitMask"))]
    word: u32,
    #[native(bits(v: 3, _: 2, r#type: 4))]
    _signed: c_int,
}

#[test]
fn bitfields_fill_the_word_from_the_low_end() {
    const INSTANCE: Instance = Instance::DEFAULT.with_custom_index(0x12_3456).with_mask(0xAB);
    assert_eq!(INSTANCE.word(), if cfg!(target_endian = "little") { 0xAB12_3456 } else { 0x1234_56AB });
    assert_eq!((INSTANCE.custom_index(), INSTANCE.mask()), (0x12_3456, 0xAB));
}

#[test]
fn signed_bitfield_sign_extends_and_spares_its_neighbours() {
    let mut instance = Instance { word: 0, _signed: -1 };
    assert_eq!((instance.v(), instance.r#type()), (-1, -1));
    for value in -4..=3 {
        assert_eq!((instance.set_v(value).v(), instance.r#type()), (value, -1));
    }
}

#[test]
fn value_too_wide_is_refused_and_changes_nothing() {
    let mut instance = *Instance::create().set_all(1, 2, 3, 4);
    let before = instance;
    assert_eq!(
        panic_message(|| instance.set_mask(256).word),
        "256 does not fit in `mask`, whose 8 bit(s) hold 0 to 255"
    );
    assert_eq!(panic_message(|| instance.set_v(4).word), "4 does not fit in `v`, whose 3 bit(s) hold -4 to 3");
    assert!(panic_message(|| instance.set_v(-5).word).starts_with("-5 does not fit"));
    assert!(panic_message(|| instance.set_all(9, 9, 9, 9).word).contains("`v`"));
    assert_eq!(instance, before);
}

#[test]
fn bitfield_may_fill_its_integer() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C, packed)]
    struct Whole {
        #[native(bits(flag: 1, rest: 7))]
        small: i8,
        #[native(bits(signed: 64))]
        a: i64,
        #[native(bits(unsigned: 64))]
        b: u64,
    }
    let whole = Whole::DEFAULT.with_flag(-1).with_rest(-64).with_signed(i64::MIN).with_unsigned(u64::MAX);
    assert_eq!((whole.flag(), whole.rest(), whole.signed(), whole.unsigned()), (-1, -64, i64::MIN, u64::MAX));
}

#[test]
fn layout_shows_each_bitfield() {
    assert_eq!(Instance::LAYOUT.fields()[0].bit_fields()[1].c_name(), "HitMask");
    let index = Instance::LAYOUT.fields()[0].bit_fields()[0];
    assert_eq!((index.name(), index.c_name(), index.position(), index.width()), ("custom_index", "customIndex", 0, 24));
    assert_eq!(
        Instance::LAYOUT.to_string(),
        "\
struct Instance: size 8, align 4
offset  size  field          type
     0     4  word           u32
              .custom_index  bits 0..24
              .mask          bits 24..32
     4     4  _signed        i32
              .v             bits 0..3
              ._             bits 3..5
              .type          bits 5..9"
    );
}
