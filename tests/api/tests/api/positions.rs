//! What the derive sends to the core crate as joined strings, or by position, arrives as it was meant.

use native_struct_core::prelude::*;
use native_struct_core::{Ptr, TypeKind};

/// No two fields share a name, an offset or a size, and some names hold what could be taken for a separator.
#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(c_name = "struct odd names", rename_all = "camelCase")]
struct Odd {
    #[native(c_name = "with space")]
    r#type: u8,
    größe: u16,
    #[native(bits(low_bits: 3, _: 2, high: 7 as "HIGH bits"))]
    word: u32,
    _pad_a: [u8; 3],
    #[native(name = renamed)]
    last_one: [u16; 5],
}

#[test]
fn each_field_keeps_its_names_offset_and_type() {
    let fields = Odd::LAYOUT.fields().iter();
    let rows = fields.map(|field| format!("{}|{}|{}|{}", field.name(), field.c_name(), field.offset(), field.ty()));
    assert_eq!(
        Vec::from_iter(rows),
        [
            "type|with space|0|u8",
            "größe|größe|2|u16",
            "word|word|4|u32",
            "_pad_a|_pad_a|8|[u8; 3]",
            "last_one|lastOne|12|[u16; 5]"
        ]
    );
    assert_eq!((Odd::LAYOUT.name(), Odd::LAYOUT.c_name()), ("Odd", "struct odd names"));
}

#[test]
fn bitfields_reach_their_own_field() {
    let counts = Odd::LAYOUT.fields().iter().map(|field| field.bit_fields().len());
    assert!(counts.eq([0, 0, 3, 0, 0]));
    let bits = Odd::LAYOUT.fields()[2].bit_fields().iter();
    let rows = bits.map(|bits| (bits.name(), bits.c_name(), bits.position(), bits.width()));
    assert_eq!(Vec::from_iter(rows), [("low_bits", "lowBits", 0, 3), ("_", "_", 3, 2), ("high", "HIGH bits", 5, 7)]);
}

#[test]
fn counts_and_hints_reach_their_own_field() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Marked<'a> {
        #[native(byte_len = size)]
        code: Ptr<'a, u32>,
        count: u32,
        size: u32,
        #[native(vector)]
        lanes: [f32; 8],
        #[native(declared)]
        _pad: u32,
        #[native(tail, len = count)]
        items: [u32; 0],
    }
    // These have no getters, but `Debug` shows them.
    let marks = [
        "index: 2, unit: Bytes",
        "hint: Some(Vector)",
        "is_declared: true",
        "is_tail: true",
        "index: 1, unit: Elements",
    ];
    let owners = marks.map(|mark| {
        let fields = Marked::LAYOUT.fields().iter().filter(|field| format!("{field:?}").contains(mark));
        Vec::from_iter(fields.map(|field| field.name()))
    });
    assert_eq!(owners, [["code"], ["lanes"], ["_pad"], ["items"], ["items"]]);
    assert!(matches!(Marked::LAYOUT.fields()[5].ty().kind(), TypeKind::Array { len: 0, .. }));
}

/// A deprecated field gets its items from the derive itself, and any other from the core crate's macro.
macro_rules! accessors_keep_their_roles {
    ($test:ident $(, #[$attr:meta])?) => {
        #[test]
        #[allow(deprecated)]
        fn $test() {
            #[derive(NativeStruct, Clone, Copy)]
            #[repr(C)]
            struct Light {
                $(#[$attr])? first: u32,
                $(#[$attr])? power: u32,
                $(#[$attr])? color: [u16; 2],
            }
            let mut light = Light { first: 1, power: 2, color: [3, 4] };
            assert_eq!((Light::OFFSET_POWER, Light::OFFSET_COLOR), (4, 8));
            assert_eq!((light.power(), light.color(), light.color_at(1)), (2, &[3, 4], 4));
            assert_eq!((light.with_power(5).power, light.with_color([6, 7]).color, light.power), (5, [6, 7], 2));
            light.set_power(8).set_color([9, 10]).set_color_at(0, 11).color_mut()[1] += 2;
            assert_eq!((light.first, light.power, light.color), (1, 8, [11, 12]));
        }
    };
}

accessors_keep_their_roles!(accessors_from_the_macro_keep_their_roles);
accessors_keep_their_roles!(accessors_from_the_derive_keep_their_roles, #[deprecated]);
