use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Early {
    #[native(tail)]
    items: [u32; 0],
    count: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Long {
    #[native(tail)]
    items: [u32; 1],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Padding {
    #[native(tail)]
    _items: [u32; 0],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Foreign {
    #[native(tail, unsafe(as = [u32; 0]))]
    items: [u8; 0],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union Either {
    #[native(tail)]
    items: [u32; 0],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Vertex {
    #[native(tail)]
    items: [u32; 0],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Hints {
    #[native(declared)]
    real: u32,
    #[native(vector)]
    five: [f32; 5],
    #[native(vector)]
    one: f32,
    #[native(vector, array)]
    both: [f32; 8],
}

fn main() {}
