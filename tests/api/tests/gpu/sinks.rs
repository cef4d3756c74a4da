//! What `write_gpu` writes to.

use std::mem::MaybeUninit;
use std::ptr;

use native_struct_core::{RawSink, prelude::*};

use crate::support::Info;

#[test]
fn an_array_and_a_pointer_are_sinks() {
    let mut array = [0xFF; 8];
    Info::of(3).write_gpu(&mut array).unwrap();
    assert_eq!(array[..], Info::of(3).bytes());

    let mut memory = MaybeUninit::<[u8; 8]>::uninit();
    // SAFETY: the memory has 8 bytes, and is not used while the sink lives.
    Info::of(3).write_gpu(unsafe { RawSink::new(memory.as_mut_ptr().cast(), 8) }).unwrap();
    // SAFETY: `write_gpu` initialises every byte, which is what this tests.
    assert_eq!(unsafe { memory.assume_init() }, array);
}

#[test]
fn a_short_sink_is_refused_and_left_alone() {
    let mut bytes = [0xFF; 15];
    let error = [Info::DEFAULT; 2].write_gpu(&mut bytes).unwrap_err();
    assert_eq!((error.to_string().as_str(), bytes), ("16 bytes are needed, but there are 15", [0xFF; 15]));
}

#[test]
fn an_empty_sink_may_be_null() {
    // SAFETY: it has no bytes.
    let null = || unsafe { RawSink::new(ptr::null_mut(), 0) };
    assert_eq!([0_u32; 0].write_gpu(null()), Ok(()));
    assert!(1_u8.write_gpu(null()).is_err());
}
