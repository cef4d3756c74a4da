use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(size = 24, align = 8)]
struct Light {
    #[native(offset = 0)]
    power: f32,
    #[native(offset = 8)]
    color: [f32; 3],
    #[native(offset = 20)]
    range: f32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(size = 1)]
struct Borrowing<'a> {
    #[native(offset = 0)]
    word: u32,
    marker: core::marker::PhantomData<&'a u8>,
}

fn main() {}
