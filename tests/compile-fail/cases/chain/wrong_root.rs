use std::ffi::c_void;

use native_struct_core::StructChain;
use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Root {
    #[native(next)]
    next: *mut c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(extends(Root))]
struct Extension {
    #[native(next)]
    next: *mut c_void,
}

fn main() {
    StructChain::new(&mut Extension::create()).push(&mut Root::create());
}
