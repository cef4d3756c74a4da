use native_struct_core::prelude::*;

#[derive(NativeStruct)]
#[repr(C)]
struct Mesh {
    indices: Vec<u32>,
}

fn main() {}
