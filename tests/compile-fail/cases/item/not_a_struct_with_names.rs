use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
enum Mode {
    Point,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Pair(u32, u32);

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Unit;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Empty {}

fn main() {}
