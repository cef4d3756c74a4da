use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(set_all)]
struct Point {
    x: u32,
    set_x: u32,
    all: u32,
    #[native(name = x)]
    y: u32,
    #[native(bits(x: 1))]
    flags: u32,
}

fn main() {}
