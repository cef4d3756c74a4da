//! Unions, `packed` and `align`.

use native_struct_core::prelude::*;
use native_struct_core::{AnyBits, NoPadding, Ptr, WriteBytes, field};
use static_assertions::{assert_impl_all, assert_not_impl_any};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(size = 16)]
union ClearColor {
    float32: [f32; 4],
    #[native(offset = 0)]
    uint32: [u32; 4],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union Uneven {
    #[native(default = 5)]
    small: u8,
    large: [u8; 3],
}

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
struct Padded {
    #[native(default = 3)]
    small: u8,
    large: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union WithPaddedMember {
    padded: Padded,
    plain: [u32; 2],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C, align(8))]
union OverAligned {
    only: u32,
}

assert_impl_all!(ClearColor: AnyBits, NoPadding, WriteBytes);
assert_not_impl_any!(Uneven: NoPadding, WriteBytes);
assert_not_impl_any!(WithPaddedMember: NoPadding, WriteBytes);
assert_not_impl_any!(OverAligned: NoPadding, WriteBytes);

#[test]
fn union_members_share_their_bytes() {
    let mut color = ClearColor::DEFAULT.with_float32([1.0, 0.0, 0.0, 0.0]);
    // SAFETY: both members fill the union, and take any bits.
    unsafe {
        color.uint32_mut()[3] = 9;
        assert_eq!((color.uint32_at(0), color.uint32()[3]), (1.0_f32.to_bits(), 9));
        color.set_uint32_at(0, 0);
    }
    assert_eq!(color.as_bytes()[..4], [0; 4]);
}

#[test]
fn new_union_is_zeros_and_its_one_default() {
    // SAFETY: a new union is zeroed all through, and `small` has no padding.
    assert_eq!(unsafe { [*Uneven::DEFAULT.large(), *UnevenBuffer::create(1)[0].large()] }, [[5, 0, 0]; 2]);
    // SAFETY: it is zeroed, and takes no default from a member's type.
    assert_eq!(unsafe { *WithPaddedMember::DEFAULT.plain() }, [0, 0]);
}

#[test]
fn union_table_shows_overlap_and_tail() {
    assert_eq!(Uneven::LAYOUT.holes().count(), 0);
    assert_eq!(
        OverAligned::LAYOUT.to_string(),
        "\
union OverAligned: size 8, align 8
offset  size  field      type
     0     4  only       u32
     4     4  (padding)"
    );
}

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C, packed)]
#[native(size = 21, align = 1)]
struct Packed {
    tag: u8,
    #[native(default = 0x0102_0304, offset = 1)]
    word: u32,
    pair: [u32; 2],
    nested: Padded,
}

#[test]
fn packed_struct_gives_arrays_by_value_and_by_index() {
    let mut packed = Packed::DEFAULT.with_pair([1, 2]);
    let pair: [u32; 2] = packed.set_pair_at(1, 7).pair();
    assert_eq!((pair, packed.pair_at(0)), ([1, 7], 1));
}

#[test]
fn defaults_and_columns_reach_unaligned_fields() {
    let mut buffer = PackedBuffer::create(3);
    assert_eq!((buffer[1], buffer[1].word(), buffer[1].nested().small), (Packed::DEFAULT, 0x0102_0304, 3));
    buffer.write_column(field!(Packed, pair).at(1), [4, 5, 6]);
    assert!(buffer.column(field!(Packed, pair)).eq([[0, 4], [0, 5], [0, 6]]));
}

#[test]
fn packing_to_two_leaves_holes_of_one() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C, packed(2))]
    struct Half<'a> {
        count: u8,
        #[native(len = count, offset = 2)]
        items: Ptr<'a, u64>,
    }
    assert_not_impl_any!(Half<'static>: NoPadding);
    assert_eq!((Half::ALIGNOF, Half::DEFAULT.with_items(&[1, 2]).count()), (2, 2));
}
