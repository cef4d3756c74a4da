use std::ffi::c_void;

use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Root {
    s_type: u64,
    #[native(next)]
    next: *mut c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(extends(Root))]
struct Shifted {
    #[native(next)]
    next: *mut c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Followable<'a> {
    #[native(next)]
    next: Option<&'a u8>,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Linkless {
    value: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(extends(Linkless))]
struct Orphan {
    #[native(next)]
    next: *mut c_void,
}

fn main() {}
