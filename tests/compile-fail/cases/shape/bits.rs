use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Word {
    #[native(bits(index: 24, mask: 9))]
    wide: u32,
    #[native(bits(sign: 1))]
    float: f32,
    #[native(bits(nothing: 0))]
    empty: u8,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Aliased {
    #[native(bits(low: 8, high: 9))]
    wide: core::ffi::c_ushort,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Signs {
    #[native(bits(sined low: 4))]
    word: u32,
}

fn main() {}
