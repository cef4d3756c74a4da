use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode)]
struct Nowhere {
    a: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std140, std430))]
struct Twice {
    a: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std140), layout(c), size = 4, align = 4)]
struct Pinned {
    #[native(offset = 0)]
    a: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std140))]
union Either {
    a: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std150))]
struct Misspelt {
    a: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std430))]
struct SkippedCount {
    _reserved: u32,
    #[native(tail, len = _reserved)]
    items: [u32; 0],
}

fn main() {}
