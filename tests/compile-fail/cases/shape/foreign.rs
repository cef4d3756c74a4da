use native_struct_core::prelude::*;

#[derive(Clone, Copy)]
struct Handle(u16);

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Image {
    #[native(unsafe(as = u32))]
    handle: Handle,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Generic<T> {
    #[native(unsafe(as = u32))]
    value: T,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Loose {
    #[native(unsafe(as = u32))]
    bytes: [u8; 4],
}

fn main() {}
