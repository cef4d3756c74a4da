use native_struct_core::prelude::*;
use native_struct_core::Ptr;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Info<'a> {
    count: u32,
    scale: f32,
    #[native(len = cuont)]
    a: Ptr<'a, u32>,
    #[native(len = scale)]
    b: Ptr<'a, u32>,
    #[native(len = count)]
    c: *const u32,
    #[native(len = count, byte_len = count)]
    d: Ptr<'a, u32>,
}

type Scale = f32;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Aliased<'a> {
    scale: Scale,
    #[native(len = scale)]
    items: Ptr<'a, u32>,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C, packed)]
struct Packed {
    count: u8,
    #[native(len = count)]
    items: [u32; 2],
}

fn main() {}
