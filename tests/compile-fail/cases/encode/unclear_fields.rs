use native_struct_core::prelude::*;

const N: usize = 3;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(wgsl_storage))]
struct Named {
    z: u32,
    a: [u32; N],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std430))]
struct Flags {
    z: u32,
    on: [bool; 2],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std140))]
struct Flat {
    model: [f32; 16],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(std430))]
struct OnlyTheStrideDiffers {
    a: [u32; N],
    _pad: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std430))]
struct Muted {
    _time: u32,
    z: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Inner {
    _time: u32,
    z: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std430))]
struct Nested {
    inner: Inner,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Vertex {
    _pos: [f32; 4],
    uv: [f32; 2],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Nothing {
    _a: f32,
    _b: f32,
}

fn main() {}
