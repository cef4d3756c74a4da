//! Unions.

use native_struct_core::prelude::*;

use crate::sample::samples;

samples!(FLOAT_COLOR, ATTACHMENT, UNEVEN);

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union ClearColor {
    float32: [f32; 4],
    uint32: [u32; 4],
}

#[test]
fn union_holds_the_member_that_was_set_last() {
    let floats = [1.0, 0.5, -2.0, 0.0];
    FLOAT_COLOR.assert_is(ClearColor::DEFAULT.with_uint32([9; 4]).with_float32(floats));
    // SAFETY: both members fill the union, and take any bits.
    assert_eq!(unsafe { *FLOAT_COLOR.view::<ClearColor>().uint32() }, floats.map(f32::to_bits));
}

#[test]
fn union_in_a_struct_is_aligned_for_its_members() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Attachment {
        index: u8,
        color: ClearColor,
    }
    ATTACHMENT.assert_is(Attachment { index: 3, color: ClearColor::DEFAULT.with_uint32([1, 2, 3, 4]) });
}

#[test]
fn uneven_members_all_start_at_the_first_byte() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    union Uneven {
        small: u8,
        large: u64,
        odd: [u8; 9],
    }
    let from_c = UNEVEN.view::<Uneven>();
    // SAFETY: C wrote `odd`, which covers the other members.
    let members = unsafe { (from_c.small(), from_c.large().to_ne_bytes(), from_c.odd_at(8)) };
    assert_eq!(members, (1, [1, 2, 3, 4, 5, 6, 7, 8], 9));
}
