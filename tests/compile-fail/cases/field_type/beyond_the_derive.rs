use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Callbacks {
    borrowing: Option<extern "C" fn(&u32)>,
    variadic: Option<unsafe extern "C" fn(u32, ...)>,
    rust: Option<fn()>,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Conditional {
    bytes: [u8; if cfg!(unix) { 1 } else { 2 }],
}

fn main() {}
