//! Lifetime, type and const parameters, function pointers and foreign types.

use std::ffi::c_void;
use std::marker::PhantomData;

use native_struct_core::prelude::*;
use native_struct_core::{AnyBits, Bool32, NoPadding, Ptr, WriteBytes, assert_layout};
use static_assertions::{assert_impl_all, assert_not_impl_any};

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
struct Row<T, const N: usize = 2> {
    head: T,
    cells: [T; N],
}

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
struct Tagged<A: Copy = u32>
where
    A: PartialEq,
{
    #[native(default = 7)]
    tag: u8,
    value: A,
}

assert_layout!(Row<f32, 4>, size = 20, fields { cells = 4 });
assert_impl_all!(Row<f32, 4>: AnyBits, NoPadding, WriteBytes);
assert_not_impl_any!(Row<bool, 4>: AnyBits);
assert_not_impl_any!(Tagged<u32>: NoPadding);
assert_not_impl_any!(Row<Tagged<u32>, 1>: NoPadding);

#[test]
fn each_choice_of_arguments_has_its_own_numbers() {
    assert_eq!((Row::<u8, 3>::SIZEOF, Row::<u8, 3>::OFFSET_CELLS), (4, 1));
    assert_eq!((Row::<u32, 3>::LAYOUT.size(), Row::<u32, 3>::LAYOUT.fields()[1].offset()), (16, 4));
    assert_eq!(Row::<u16>::DEFAULT.with_head(1).set_cells_at(1, 2).cells(), &[0, 2]);
}

#[test]
fn defaults_and_padding_reach_through_parameters() {
    let rows = RowBuffer::<Tagged, 1>::create(2);
    assert_eq!((rows[1].head.tag, rows[1].cells[0].tag, rows[1]), (7, 7, Row::DEFAULT));
    let mut bytes = [0xff; 16];
    rows[0].write_to(&mut bytes).unwrap();
    assert_eq!(bytes, [7, 0, 0, 0, 0, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0]);
    let tagged: TaggedBuffer = TaggedBuffer::create(1);
    assert_eq!(tagged[0], Tagged::default());
}

#[test]
fn markers_and_pointers_to_a_parameter_need_nothing_of_it() {
    #[derive(NativeStruct)]
    #[repr(C)]
    struct Typed<'a, T> {
        target: Ptr<'a, T>,
        marker: PhantomData<T>,
    }
    impl<T> Clone for Typed<'_, T> {
        fn clone(&self) -> Self {
            *self
        }
    }
    impl<T> Copy for Typed<'_, T> {}

    assert_eq!(Typed::<String>::DEFAULT.as_bytes(), [0; size_of::<usize>()]);
}

#[test]
fn fields_may_differ_only_in_their_lifetimes() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct One<'a, T> {
        target: Option<&'a T>,
    }
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Two<'a, 'b, T> {
        first: One<'a, T>,
        second: One<'b, T>,
        third: One<'static, u8>,
    }
    let (long, mut bytes) = (1_u8, [0; 32]);
    let two = Two::DEFAULT.with_first(One { target: Some(&long) });
    two.write_to(&mut bytes).unwrap();
    assert_eq!((two.first().target(), two.second().target()), (Some(&1), None));
}

#[test]
fn function_pointers_start_null_and_can_be_called() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Callbacks {
        add: Option<extern "C" fn(u32, u32) -> u32>,
        notify: Option<unsafe extern "system" fn(*mut c_void) -> Bool32>,
    }
    extern "C" fn add(a: u32, b: u32) -> u32 {
        a + b
    }
    assert_not_impl_any!(Callbacks: AnyBits);
    let callbacks = Callbacks::DEFAULT.with_add(Some(add));
    assert_eq!((callbacks.add().map(|add| add(2, 3)), callbacks.notify().is_none()), (Some(5), true));
}

#[test]
fn bool32_keeps_what_a_driver_wrote() {
    assert_eq!([0, 1, 7].map(|number| bool::from(Bool32(number))), [false, true, true]);
    assert_eq!(format!("{:?}", [Bool32::FALSE, true.into(), Bool32(7)]), "[false, true, Bool32(7)]");
}

#[test]
fn foreign_type_borrows_the_traits_of_its_stand_in() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(transparent)]
    struct Format(i32);

    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Image {
        // SAFETY: `Format` is a transparent `i32` with no invariant.
        #[native(unsafe(as = i32), default = Format(37))]
        format: Format,
        // SAFETY: as above.
        #[native(unsafe(as = [i32; 2]))]
        views: [Format; 2],
    }
    assert_impl_all!(Image: AnyBits, NoPadding);
    let mut image = ImageBuffer::create(1)[0];
    assert_eq!((image.format(), image.set_views_at(1, Format(5)).views_at(1)), (Format(37), Format(5)));
    assert_eq!(Image::LAYOUT.fields()[1].ty().to_string(), "[i32; 2]");
}
