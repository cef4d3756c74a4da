//! `NativeBox`.

use native_struct_core::prelude::*;
use native_struct_core::{Bump, Frame, Malloc, NativeBox, Tracking};
use static_assertions::{assert_impl_all, assert_not_impl_any};

use crate::support::{Flaky, Info, panic_message, with_each_allocator};

assert_impl_all!(NativeBox<Info, Malloc>: Send, Sync);
assert_not_impl_any!(NativeBox<*mut u8>: Send, Sync);
assert_not_impl_any!(NativeBox<Info, &'static Bump>: Send, Sync);
assert_not_impl_any!(NativeBox<Info, &'static Frame>: Send, Sync);

#[test]
fn clone_is_a_separate_equal_value() {
    with_each_allocator!(|allocator| {
        let original = NativeBox::new_in(Info::of(1), allocator);
        let mut clone = original.clone();
        assert_eq!((&clone, format!("{clone:?}")), (&original, format!("{:?}", Info::of(1))));
        clone.set_value(2);
        assert_eq!((original.value, clone.value), (1, 2));
    });
}

#[test]
fn uninit_box_is_filled_through_its_pointer() {
    let mut boxed = NativeBox::<Info>::uninit();
    // SAFETY: the pointer is to room for an `Info`, which is then whole.
    let boxed = unsafe {
        boxed.as_mut_ptr().write(Info::of(3));
        boxed.assume_init()
    };
    assert_eq!(boxed, NativeBox::new(Info::of(3)));
}

#[test]
fn raw_pointer_round_trips() {
    with_each_allocator!(|allocator| {
        let raw = NativeBox::new_in(Info::of(4), allocator).into_raw();
        // SAFETY: the pointer came from a box in this allocator.
        assert_eq!(unsafe { NativeBox::from_raw_in(raw, allocator) }.value(), 4);
    });
    // SAFETY: the pointer came from a box on the heap.
    assert_eq!(*unsafe { NativeBox::from_raw(NativeBox::<Info>::default().into_raw()) }, Info::DEFAULT);
}

#[test]
fn refusal_is_an_error_from_each_try_form() {
    let refusing = Tracking::new(Flaky::new(|_| true));
    assert!(NativeBox::<Info, _>::try_create_in(&refusing).is_err());
    assert!(NativeBox::try_new_in(Info::DEFAULT, &refusing).is_err());
    assert!(NativeBox::<Info, _>::try_uninit_in(&refusing).is_err());
    assert_eq!(panic_message(|| NativeBox::<Info, _>::create_in(&refusing)), "cannot allocate 8 bytes aligned to 4");
}
