use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Plain {
    #[native(location = 1, normalized)]
    color: [u8; 4],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
struct Padded {
    #[native(location = 1)]
    _pad: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(vertex)]
union Either {
    a: u32,
}

fn attributes<T: native_struct_core::VertexLayout>() {}

fn main() {
    attributes::<Padded>();
    attributes::<Plain>();
}
