//! `packed`, `packed(N)` and `align(N)`.

use native_struct_core::prelude::*;

use crate::sample::samples;
use crate::scalars::NarrowThenWide;

samples!(PACKED, PACKED_TO_TWO, AFTER_A_BYTE);

#[test]
fn packed_struct_has_no_padding_but_that_of_a_nested_one() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C, packed)]
    struct Packed {
        tag: u8,
        wide: u64,
        pair: [u16; 2],
        nested: NarrowThenWide,
    }
    let mut packed = Packed::DEFAULT.with_tag(1).with_wide(0x0203_0405_0607_0809);
    packed.set_pair_at(0, 10).set_pair_at(1, 11).set_nested(NarrowThenWide { narrow: 12, wide: 13 });
    PACKED.assert_is(packed);
    let from_c = PACKED.view::<Packed>();
    assert_eq!((from_c.wide(), from_c.pair(), from_c.nested().wide()), (0x0203_0405_0607_0809, [10, 11], 13));
}

#[test]
fn packing_to_two_is_the_pack_pragma() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C, packed(2))]
    struct PackedToTwo {
        tag: u8,
        wide: u64,
        last: u8,
    }
    PACKED_TO_TWO.assert_is(PackedToTwo::DEFAULT.with_tag(1).with_wide(0x0203_0405_0607_0809).with_last(10));
}

#[test]
fn raised_alignment_pads_before_and_between_elements() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C, align(64))]
    struct CacheLine {
        value: u16,
    }
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct AfterAByte {
        byte: u8,
        lines: [CacheLine; 2],
    }
    AFTER_A_BYTE.assert_is(AfterAByte::DEFAULT.with_byte(1).with_lines([2, 3].map(|value| CacheLine { value })));
}
