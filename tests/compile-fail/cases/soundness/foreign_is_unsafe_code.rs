#![forbid(unsafe_code)]
use native_struct_core::prelude::*;

#[derive(Clone, Copy)]
struct Format(i32);

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Image {
    #[native(unsafe(as = i32))]
    format: Format,
}

fn main() {}
