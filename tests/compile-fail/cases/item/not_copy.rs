use native_struct_core::prelude::*;

#[derive(NativeStruct)]
#[repr(C)]
struct Extent {
    width: u32,
}

fn main() {}
