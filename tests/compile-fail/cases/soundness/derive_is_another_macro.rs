use native_struct_core::prelude::*;
use native_struct_rewrite::replace_with as derive;

#[core::prelude::v1::derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[derive(#[repr(C)] union Grown { a: u32, small: u8 })]
union Grown {
    a: u32,
}

#[core::prelude::v1::derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[derive(#[repr(C, align(8))] struct Widened<T> { a: T })]
struct Widened<T> {
    a: T,
}

fn main() {
    Grown { small: 1 }.as_bytes();
    Widened { a: 1_u8 }.as_bytes();
}
