use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Names {
    #[native(cstr)]
    pointer: *const u8,
    #[native(cstr)]
    wide: [u16; 4],
    #[native(array)]
    scalar: f32,
    #[native(matrix)]
    vector: [f32; 4],
}

type Wide = u16;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Aliased {
    #[native(cstr)]
    wide: [Wide; 4],
}

fn main() {}
