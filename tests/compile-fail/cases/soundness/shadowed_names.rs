use native_struct_core::prelude::*;

#[allow(non_camel_case_types)]
type u8 = bool;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct PhantomData<T> {
    value: T,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Byte {
    value: u8,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Marked<T> {
    small: T,
    marker: PhantomData<u64>,
}

fn main() {
    Marked::<u16>::DEFAULT.as_bytes();
}
