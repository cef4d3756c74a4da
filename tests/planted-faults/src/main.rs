//! Commits the fault that its argument names. Each one is a misuse of `unsafe`, or a leak, on purpose.

use std::ffi::c_int;
use std::hint::black_box;
use std::{env, mem};

use native_struct_core::{NativeBox, NativeStruct};

/// Byte 1 is padding.
#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Padded {
    tag: u8,
    value: u32,
}

unsafe extern "C" {
    fn is_set(byte: *const u8) -> c_int;
}

fn main() {
    let mut memory = NativeBox::<Padded>::uninit();
    let start = memory.as_mut_ptr().cast::<u8>();
    let (padding, end) = (start.wrapping_add(1), start.wrapping_add(Padded::SIZEOF));
    // SAFETY: none. The program is meant to run under a sanitizer, which stops it here.
    unsafe {
        match env::args().nth(1).unwrap_or_default().as_str() {
            "overrun" => _ = black_box(*end),
            "overrun-in-c" => _ = is_set(end),
            "padding" => println!("{}", *padding),
            "padding-in-c" => _ = is_set(padding),
            // A stale copy of an address can hide one block from the search for leaks, but not a hundred.
            "leak" => (0..100).for_each(|_| mem::forget(black_box(NativeBox::<Padded>::create()))),
            other => panic!("there is no fault named {other:?}"),
        }
    }
}
