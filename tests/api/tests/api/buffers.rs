//! `StructBuffer`, apart from the operations that the model covers.

use std::ffi::c_void;
use std::ptr;

use native_struct_core::prelude::*;
use native_struct_core::{Bump, Heap, Malloc, StructBuffer, Tracking};
use static_assertions::{assert_impl_all, assert_not_impl_any};

use crate::support::{Flaky, Info, InfoBuffer, panic_message, with_each_allocator};

assert_impl_all!(InfoBuffer: Send, Sync);
assert_impl_all!(InfoBuffer<&'static Tracking<Malloc>>: Send, Sync);
assert_not_impl_any!(InfoBuffer<&'static Bump>: Send, Sync);
assert_not_impl_any!(StructBuffer<*const u8>: Send, Sync);

unsafe extern "C" {
    safe fn calloc(count: usize, size: usize) -> *mut c_void;
    fn free(ptr: *mut c_void);
}

#[test]
fn c_frees_a_buffer_that_rust_made() {
    for len in [0, 3] {
        let mut buffer = InfoBuffer::create_in(len, Malloc);
        buffer.extend((0..len as u32).map(Info::of));
        let (ptr, ..) = buffer.into_raw_parts();
        assert_eq!(ptr.is_null(), len == 0);
        // SAFETY: the pointer is null or C's, and has no owner.
        unsafe { free(ptr.cast()) };
    }
}

#[test]
fn rust_grows_and_frees_a_buffer_that_c_made() {
    for len in [0, 3] {
        // SAFETY: the block is C's, has no other owner, and zeros are valid.
        let mut buffer = unsafe { InfoBuffer::from_raw_parts_in(calloc(len, Info::SIZEOF).cast(), len, len, Malloc) };
        buffer.push(Info::of(1));
        assert_eq!(buffer, [vec![Info::ZEROED; len], vec![Info::of(1)]].concat());
    }
}

#[test]
fn spare_capacity_is_filled_and_then_declared() {
    let mut buffer = InfoBuffer::with_capacity(2);
    assert_eq!(buffer.spare_capacity_mut().len(), 2);
    buffer.spare_capacity_mut()[0].write(Info::of(1));
    // SAFETY: one struct was written. A length over the capacity is documented to panic.
    unsafe {
        buffer.set_len(1);
        assert_eq!(panic_message(|| buffer.set_len(3)), "the length is 3 but the capacity is 2");
        assert!(panic_message(|| InfoBuffer::from_raw_parts(ptr::null_mut(), 1, 1)).contains("capacity is 0"));
    }
    assert_eq!(buffer, [Info::of(1)]);
}

#[test]
fn iterates_compares_and_prints_as_a_slice() {
    let mut buffer: StructBuffer<u32> = (1..=3).collect();
    for value in &mut buffer {
        *value *= 2;
    }
    assert_eq!((format!("{buffer:?}"), (&buffer).into_iter().sum::<u32>()), ("[2, 4, 6]".into(), 12));
    assert_ne!(buffer, StructBuffer::from(&[2, 4][..]));
    let mut values = buffer.into_iter();
    assert_eq!((values.next(), values.next_back(), values.len()), (Some(2), Some(6), 1));
}

#[test]
fn zero_sized_structs_never_allocate() {
    #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    struct Nothing {
        infos: [Info; 0],
    }
    let refusing = Tracking::new(Flaky::new(|_| true));
    let mut buffer = NothingBuffer::create_in(usize::MAX - 1, &refusing);
    buffer.push(Nothing::DEFAULT);
    assert!(buffer.try_push(Nothing::DEFAULT).is_err() && buffer.copy_to(&mut []).is_ok());
    assert_eq!((buffer.len(), Nothing::view_slice(&[])), (usize::MAX, Ok(&[][..])));
}

#[test]
fn repeated_pushes_grow_geometrically() {
    with_each_allocator!(|allocator| {
        let mut buffer = StructBuffer::new_in(allocator);
        let mut capacities: Vec<_> = (0..1000_u32)
            .map(|value| {
                buffer.push(value);
                buffer.capacity()
            })
            .collect();
        capacities.dedup();
        assert!(capacities.len() <= 10 && buffer.into_iter().eq(0..1000));
    });
}

#[test]
fn owned_allocator_travels_with_the_raw_parts() {
    let (ptr, len, capacity, allocator) =
        InfoBuffer::create_in(2, Flaky::new(|_| false)).into_raw_parts_with_allocator();
    // SAFETY: these are the parts of one buffer.
    assert_eq!(unsafe { InfoBuffer::from_raw_parts_in(ptr, len, capacity, allocator) }, InfoBuffer::create_in(2, Heap));
}
