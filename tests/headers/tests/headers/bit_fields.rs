//! The position, width and sign of bitfields.

use crate::support::{assert_agrees, assert_differs, native};

native! {
    #[native(rename_all = "camelCase")]
    pub(crate) struct Instance {
        id: u32,
        #[native(bits(custom_index: 24, mask: 8))]
        packed: u32,
    }
    #[repr(packed)]
    pub(crate) struct Straddling {
        tag: u8,
        #[native(bits(low: 5, high: 27))]
        packed: u32,
    }
}

pub(crate) const STRADDLING: &str =
    "typedef struct __attribute__((packed)) { uint8_t tag; uint32_t low : 5, high : 27; } Straddling;";

pub(crate) fn instance(members: &str) -> String {
    format!("typedef struct {{ uint32_t id; {members}; }} Instance;")
}

#[test]
fn bit_fields_agree() {
    assert_agrees::<Instance>(&instance("uint32_t customIndex : 24, mask : 8"));
    assert_agrees::<Instance>(&instance("uint32_t customIndex : 24; uint8_t mask"));
    assert_agrees::<Straddling>(STRADDLING);
}

#[test]
fn wrong_position_is_caught() {
    assert_differs::<Instance>(
        &instance("uint32_t mask : 8, customIndex : 24"),
        &[
            "`Instance::packed.custom_index` starts at bit 32 of the struct, but C's `customIndex` at bit 40",
            "`Instance::packed.mask` starts at bit 56 of the struct, but C's `mask` at bit 32",
        ],
    );
}

#[test]
fn wrong_width_is_caught() {
    assert_differs::<Instance>(
        &instance("uint32_t customIndex : 24, mask : 7"),
        &["`Instance::packed.mask` is 8 bits wide, but C's `mask` is 7"],
    );
}

#[test]
fn wrong_sign_is_caught() {
    assert_differs::<Instance>(
        &instance("uint32_t customIndex : 24; int32_t mask : 8"),
        &["`Instance::packed.mask` is `u32`, but C's `mask` is `int32_t`"],
    );
}

#[test]
fn padding_bits_need_no_member_and_hide_none() {
    native! {
        struct S { #[native(bits(a: 3, _gap: 2, b: 4))] packed: u32 }
    }
    assert_agrees::<S>("typedef struct { unsigned a : 3, : 2, b : 4; } S;");
    assert_differs::<S>(
        "typedef struct { unsigned a : 3, hidden : 2, b : 4, last : 1; } S;",
        &["lacks C's bitfield `hidden`", "lacks C's bitfield `last`"],
    );
}

#[test]
fn plain_field_stands_only_for_a_bit_field_that_fills_it() {
    native! {
        struct S { a: u32 }
    }
    assert_agrees::<S>("typedef struct { unsigned a : 32; } S;");
    assert_differs::<S>("typedef struct { unsigned a : 24; } S;", &["C's `a` is a bitfield of 24 bits"]);
}

#[test]
fn bit_field_has_a_sign_of_its_own() {
    native! {
        #[native(c_name = "S")]
        struct Mixed { #[native(bits(a: 3, signed b: 5))] packed: u32 }
        #[native(c_name = "S")]
        struct Unsigned { #[native(bits(a: 3, b: 5))] packed: u32 }
    }
    let source = "typedef struct { unsigned a : 3; int b : 5; } S;";
    assert_agrees::<Mixed>(source);
    assert_differs::<Unsigned>(source, &["write `signed b: 5`"]);
    assert_differs::<Mixed>(&source.replace("int b", "unsigned b"), &["write `unsigned b: 5`"]);
}

#[test]
fn bit_field_of_an_enum_must_read_every_value() {
    native! {
        #[native(c_name = "S")]
        struct Signed { #[native(bits(m: 3))] packed: i32 }
        #[native(c_name = "S")]
        struct Unsigned { #[native(bits(m: 3))] packed: u32 }
    }
    let with = |values| format!("typedef struct {{ enum mode {{ {values} }} m : 3; }} S;");
    assert_differs::<Signed>(&with("A, B = 5"), &["write `unsigned m: 3`"]);
    assert_agrees::<Unsigned>(&with("A, B = 5"));
    assert_differs::<Unsigned>(&with("A = -1, B"), &["write `signed m: 3`"]);
    assert_agrees::<Signed>(&with("A = -1, B"));
    assert_agrees::<Signed>(&with("A, B = 3"));
    assert_agrees::<Unsigned>(&with("A, B = 3"));
}
