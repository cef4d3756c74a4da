//! `bits(…)`.

use std::ffi::c_int;

use native_struct_core::prelude::*;

use crate::sample::samples;

samples!(INSTANCE, SIGNED_MINUS_ONE, SIGNED_LOWEST, SIGNED_HIGHEST, WIDE_BITS);

#[test]
fn bitfields_share_a_word_in_the_order_of_c() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Instance {
        #[native(bits(index: 24, mask: 8))]
        word: u32,
    }
    INSTANCE.assert_is(Instance { word: !0 }.with_index(0x12_3456).with_mask(0xAB));
    let from_c = INSTANCE.view::<Instance>();
    assert_eq!((from_c.index(), from_c.mask()), (0x12_3456, 0xAB));
}

#[test]
fn signed_bitfields_sign_extend_around_an_unnamed_gap() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Signed {
        #[native(bits(v: 3, _: 2, rest: 20))]
        word: c_int,
    }
    for (sample, v, rest) in [(&SIGNED_MINUS_ONE, -1, 0), (&SIGNED_LOWEST, -4, -524_288), (&SIGNED_HIGHEST, 3, 524_287)]
    {
        sample.assert_is(Signed::DEFAULT.with_v(v).with_rest(rest));
        let from_c = sample.view::<Signed>();
        assert_eq!((from_c.v(), from_c.rest()), (v, rest));
    }
}

#[test]
fn bitfield_may_be_wider_than_32_bits() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Wide {
        tag: u32,
        #[native(bits(address: 48, kind: 16))]
        word: u64,
    }
    WIDE_BITS.assert_is(Wide::DEFAULT.with_tag(7).with_address(0xA1A2_A3A4_A5A6).with_kind(0xB1B2));
    let from_c = WIDE_BITS.view::<Wide>();
    assert_eq!((from_c.address(), from_c.kind()), (0xA1A2_A3A4_A5A6, 0xB1B2));
}
