//! The fix that a report gives is one that works.

use crate::support::{assert_agrees, assert_differs, native};

#[test]
fn field_in_a_members_place_is_told_its_c_name() {
    native! {
        #[native(c_name = "S")]
        struct Before { min_qp: u32, _reserved: [u32; 3] }
        #[native(c_name = "S")]
        struct After { #[native(c_name = "minQP")] min_qp: u32, #[native(c_name = "reserved")] _reserved: [u32; 3] }
    }
    let source = "typedef struct { uint32_t minQP, reserved[3]; } S;";
    assert_differs::<Before>(
        source,
        &[
            "if it is `minQP`, give it `#[native(c_name = \"minQP\")]`",
            "`min_qp` has its place, so give it `#[native(c_name = \"minQP\")]`",
            "`_reserved` has its place, so give it `#[native(c_name = \"reserved\")]`",
        ],
    );
    assert_agrees::<After>(source);
}

#[test]
fn unnamed_bits_in_a_members_place_are_told_its_name() {
    native! {
        #[native(c_name = "S")]
        struct Before { #[native(bits(on: 1, _: 31))] flags: u32 }
        #[native(c_name = "S")]
        struct After { #[native(bits(on: 1, _: 31 as "reservedBits"))] flags: u32 }
    }
    let source = "typedef struct { uint32_t on : 1, reservedBits : 31; } S;";
    assert_differs::<Before>(source, &["write `_: 31 as \"reservedBits\"`"]);
    assert_agrees::<After>(source);
}

#[test]
fn struct_that_is_packed_too_tightly_is_told_to_pack_less() {
    native! {
        #[repr(packed)]
        struct S { a: u16, b: u32 }
    }
    assert_differs::<S>(
        "#pragma pack(2)\ntypedef struct { uint16_t a; uint32_t b; } S;",
        &["write `#[repr(C, packed(2))]`"],
    );
}
