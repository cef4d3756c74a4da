use std::ffi::c_void;

use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Root {
    #[native(next)]
    next: *mut c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Twice {
    #[native(next)]
    next: *mut c_void,
    #[native(next)]
    other: *mut c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Number {
    #[native(next)]
    next: usize,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(extends(Root))]
struct Unlinked {
    next: *mut c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C, packed)]
struct Packed {
    #[native(next)]
    next: *mut c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union Either {
    #[native(next)]
    next: *mut c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std430))]
struct Encoded {
    #[native(next)]
    next: *mut c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Counted<'a> {
    count: u32,
    #[native(next, len = count)]
    next: native_struct_core::Ptr<'a, u8>,
}

fn main() {}
