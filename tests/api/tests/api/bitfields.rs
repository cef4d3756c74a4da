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

#[test]
fn bitfield_can_have_its_own_sign() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(set_all)]
    struct Mixed {
        #[native(bits(level: 3, signed bias: 5, signed: 1))]
        unsigned_word: u16,
        #[native(bits(unsigned mode: 3, delta: 29))]
        signed_word: std::ffi::c_int,
        #[native(bits(signed whole: 64))]
        wide: u64,
    }
    let mut mixed = Mixed::create();
    mixed.set_all(7, -16_i16, 1, 5_u32, -1, i64::MIN);
    assert_eq!((mixed.level(), mixed.bias(), mixed.signed()), (7_u16, -16_i16, 1_u16));
    assert_eq!((mixed.mode(), mixed.delta(), mixed.whole()), (5_u32, -1_i32, i64::MIN));
    let expected = if cfg!(target_endian = "little") { 1 << 8 | 16 << 3 | 7 } else { 7 << 13 | 16 << 8 | 1 << 7 };
    assert_eq!(mixed.unsigned_word, expected);
    assert_eq!(panic_message(|| mixed.with_bias(16)), "16 does not fit in `bias`, whose 5 bit(s) hold -16 to 15");
    assert_eq!(panic_message(|| mixed.with_mode(8)), "8 does not fit in `mode`, whose 3 bit(s) hold 0 to 7");
}
