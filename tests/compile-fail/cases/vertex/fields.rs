use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Taken {
    model: [[f32; 4]; 4],
    #[native(location = 3)]
    id: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Wide {
    #[native(location = 1)]
    id: u32,
    #[native(location = 0)]
    position: [f64; 3],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Flat {
    model: [f32; 16],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Flag {
    visible: bool,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Address {
    target: usize,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Float {
    #[native(normalized)]
    color: [f32; 4],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Nested {
    flat: Flat,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Empty {
    nothing: [u32; 0],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Many {
    bones: [[[f32; 4]; 4]; 1_000_000],
}

fn main() {}
