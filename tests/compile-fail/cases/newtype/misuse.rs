use native_struct_core::prelude::*;

#[derive(NativeType, Clone, Copy)]
struct Bare(u32);

#[derive(NativeType, Clone, Copy)]
#[repr(C)]
struct Two(u32, u32);

#[derive(NativeType, Clone, Copy)]
#[repr(C)]
enum Mode {
    Point,
}

#[derive(NativeType, Clone, Copy)]
#[repr(transparent)]
#[native(size = 4)]
struct Pinned(#[native(default = 1)] u32);

#[derive(NativeType, Clone, Copy)]
#[repr(transparent)]
struct Letter(char);

fn main() {}
