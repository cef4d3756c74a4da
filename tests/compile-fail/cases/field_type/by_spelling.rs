use native_struct_core::prelude::*;

#[derive(NativeStruct)]
#[repr(C)]
struct Label<'a> {
    text: String,
    parent: &'a u32,
    pair: [(u8, u32); 2],
    callback: extern "C" fn(),
}

fn main() {}
