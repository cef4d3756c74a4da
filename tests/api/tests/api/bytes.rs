//! Views and copies between structs and bytes, and raw pointers.

use std::mem::MaybeUninit;
use std::ptr;

use native_struct_core::prelude::*;
use native_struct_core::{BytesError, StructLayout, TypeKind, TypeLayout, WriteBytes, field};

use crate::support::{Aligned, Info, panic_message};

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
struct Pair {
    a: u32,
    b: [u16; 2],
}

#[test]
fn views_share_the_bytes() {
    let mut bytes = Aligned([0; 20]);
    Pair::view_mut(&mut bytes.0).unwrap().set_a(0x0101_0101);
    Pair::view_slice_mut(&mut bytes.0).unwrap()[1].set_b_at(1, 0x0202);
    assert_eq!(bytes.0, [1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0]);
    assert_eq!(Pair::view(&bytes.0).unwrap().as_bytes().as_ptr_range(), bytes.0[..8].as_ptr_range());
    assert_eq!(Pair::view_slice(&bytes.0).unwrap().len(), 2);
}

#[test]
fn empty_or_short_bytes_view_as_an_empty_slice() {
    let mut bytes = Aligned([0; 7]);
    assert_eq!([Pair::view_slice(&bytes.0[1..1]), Pair::view_slice(&bytes.0)], [Ok(&[][..]); 2]);
    assert_eq!(Pair::view_slice_mut(&mut bytes.0[1..1]).unwrap(), []);
}

#[test]
fn short_bytes_give_both_numbers_and_are_not_written() {
    let mut bytes = Aligned([9; 7]);
    let errors = [
        Pair::view(&bytes.0).unwrap_err(),
        Pair::view_mut(&mut bytes.0).unwrap_err(),
        Pair::read_from(&bytes.0).unwrap_err(),
        Pair::DEFAULT.write_to(&mut bytes.0).unwrap_err(),
        [Pair::DEFAULT].copy_to(&mut bytes.0).unwrap_err(),
    ];
    assert!(errors.iter().all(|error| matches!(error, BytesError::TooShort { needed: 8, available: 7, .. })));
    assert_eq!((errors[0].to_string(), bytes.0), ("8 bytes are needed, but there are 7".into(), [9; 7]));
}

#[test]
fn misaligned_bytes_refuse_views_but_take_copies() {
    let mut storage = Aligned([0; 19]);
    let bytes = &mut storage.0[3..];
    let errors = [
        Pair::view(bytes).unwrap_err(),
        Pair::view_mut(bytes).unwrap_err(),
        Pair::view_slice(bytes).unwrap_err(),
        Pair::view_slice_mut(bytes).unwrap_err(),
    ];
    for error in errors {
        assert!(error.to_string().starts_with("an alignment of 4 is needed, but the bytes start 3 past"), "{error}");
    }
    Info::of(5).write_to(bytes).unwrap();
    assert_eq!(Info::read_from(bytes), Ok(Info::of(5)));
}

/// The bytes of `write_to` are a stored format: each field at its offset, in the target's byte order, and zeros.
#[test]
fn written_bytes_keep_their_format() {
    let mut bytes = [0xff; 9];
    Info { s_type: 0x0102, value: 0x0304_0506 }.write_to(&mut bytes).unwrap();
    let expected =
        if cfg!(target_endian = "little") { [2, 1, 0, 0, 6, 5, 4, 3, 0xff] } else { [1, 2, 0, 0, 3, 4, 5, 6, 0xff] };
    assert_eq!(bytes, expected);
}

/// Marks the bytes of scalars, by a walk of the public descriptor that shares no code with `write_to`.
fn mark_struct(layout: &StructLayout, bytes: &mut [u8]) {
    fn mark(ty: &TypeLayout, bytes: &mut [u8]) {
        match ty.kind() {
            TypeKind::Struct(layout) => mark_struct(layout, bytes),
            TypeKind::Array { element, len, .. } => {
                (0..len).for_each(|i| mark(element, &mut bytes[i * element.size()..]))
            }
            _ => bytes[..ty.size()].fill(0xAA),
        }
    }
    layout.fields().iter().for_each(|field| mark(field.ty(), &mut bytes[field.offset()..]));
}

#[track_caller]
fn assert_padding_is_zeroed<T: NativeStruct + WriteBytes>() {
    let mut expected = vec![0; T::SIZEOF];
    mark_struct(T::LAYOUT, &mut expected);
    assert!(expected.contains(&0), "the case has no padding");

    let mut dirty = MaybeUninit::<T>::uninit();
    // SAFETY: the callers' structs hold only numbers, for which any bytes are valid.
    let dirty = unsafe {
        dirty.as_mut_ptr().write_bytes(0xAA, 1);
        dirty.assume_init_ref()
    };
    let (mut single, mut bulk) = (vec![0xff; T::SIZEOF], vec![0xff; T::SIZEOF]);
    dirty.write_to(&mut single).unwrap();
    std::slice::from_ref(dirty).copy_to(&mut bulk).unwrap();
    assert_eq!((&single, &bulk), (&expected, &expected));
}

#[test]
fn padding_is_written_as_zeros_at_any_depth() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Around<T> {
        before: u8,
        middle: T,
        after: u8,
    }
    assert_padding_is_zeroed::<Info>();
    assert_padding_is_zeroed::<Around<Around<u64>>>();
    assert_padding_is_zeroed::<Around<[Info; 0]>>();
    assert_padding_is_zeroed::<Around<[Info; 100]>>();
    assert_padding_is_zeroed::<Around<[[Around<u32>; 3]; 5]>>();
    assert_padding_is_zeroed::<Around<[Around<[Info; 3]>; 4]>>();
    // Whole lanes of 16 bytes: one, the most that are kept in registers, and one more.
    assert_padding_is_zeroed::<Around<[u32; 2]>>();
    assert_padding_is_zeroed::<Around<[Around<u64>; 2]>>();
    assert_padding_is_zeroed::<Around<[u32; 46]>>();
    assert_padding_is_zeroed::<Around<[u32; 50]>>();
    // More runs of holes than a compile-time plan holds.
    assert_padding_is_zeroed::<Around<[Around<[Info; 3]>; 40]>>();
    assert_padding_is_zeroed::<Around<[Around<[Around<[Info; 2]>; 40]>; 2]>>();
}

#[test]
fn pointers_from_c_borrow_in_place_and_null_is_none() {
    let mut pairs = [Pair::DEFAULT; 2];
    let first = <[Pair]>::as_mut_ptr(&mut pairs);
    // SAFETY: the pointer is to two live structs, and each borrow ends before the next begins.
    unsafe {
        Pair::from_mut_ptr(first).unwrap().set_a(1);
        Pair::slice_from_mut_ptr(first, 2).unwrap()[1].set_a(2);
        assert_eq!((Pair::from_ptr(first).unwrap().a, Pair::slice_from_ptr(first, 2).unwrap()[1].a), (1, 2));
        assert!(Pair::from_ptr(ptr::null()).is_none() && Pair::from_mut_ptr(ptr::null_mut()).is_none());
        assert!(
            Pair::slice_from_ptr(ptr::null(), 2).is_none() && Pair::slice_from_mut_ptr(ptr::null_mut(), 0).is_none()
        );
    }
    assert_eq!((pairs[1].as_ptr().addr(), pairs[1].as_mut_ptr().addr()), (first.addr() + 8, first.addr() + 8));
}

#[test]
fn field_handle_touches_no_other_byte() {
    let mut bytes = Aligned([7; 9]);
    let (unaligned, element) = (bytes.0[1..].as_mut_ptr().cast::<Pair>(), field!(Pair, b).at(1));
    // SAFETY: the field's bytes lie within the array, and any bytes are a `u16`.
    let read = unsafe {
        element.write(unaligned, 0);
        (field!(Pair, b).at(0).read(unaligned), element.read(unaligned))
    };
    assert_eq!((element.offset(), read, bytes.0), (6, (0x0707, 0), [7, 7, 7, 7, 7, 7, 7, 0, 0]));
    assert_eq!(panic_message(|| field!(Pair, b).at(2)), "index out of bounds: the len is 2 but the index is 2");
}

#[test]
fn derived_struct_can_be_pod_too() {
    #[derive(NativeStruct, bytemuck::Pod, bytemuck::Zeroable, Clone, Copy)]
    #[repr(C)]
    struct Both {
        #[native(default = 0x0102_0304)]
        value: u32,
    }
    assert_eq!(bytemuck::bytes_of(&Both::DEFAULT), Both::DEFAULT.as_bytes());
}
