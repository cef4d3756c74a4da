//! The twins of `include/portable.h`, with their generated assertions. `cargo xtask cross` checks them on each target.
#![no_std]
#![forbid(unsafe_code)]

use core::ffi::{c_long, c_void};

use native_struct_core::{CStrPtr, NativeStruct, StructLayout};

// Users have committed files like this one, so it stays as it is when a new format arrives.
include!("format_1.rs");

/// The types that the assertions cover.
pub const LAYOUTS: &[&StructLayout] = &[Pair::LAYOUT, Counter::LAYOUT, Timer::LAYOUT, Shapes::LAYOUT];

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Pair {
    small: u32,
    large: u64,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Counter {
    id: i32,
    count: c_long,
    bytes: usize,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Timer {
    #[cfg(all(feature = "wrong-long", target_pointer_width = "64"))]
    ticks: u64,
    #[cfg(not(all(feature = "wrong-long", target_pointer_width = "64")))]
    ticks: core::ffi::c_ulong,
    user: *mut c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Shapes<'a> {
    r#type: u8,
    _padding: [u8; 3],
    #[native(bits(index: 24, mask: 8))]
    packed: u32,
    label: CStrPtr<'a>,
    width: Width,
    payload: Payload,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union Width {
    narrow: u16,
    wide: usize,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union Payload {
    boxed: Boxed,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Boxed {
    tag: u8,
    data: *mut c_void,
}
