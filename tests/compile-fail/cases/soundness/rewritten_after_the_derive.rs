use native_struct_core::prelude::*;
use native_struct_rewrite::replace_with;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[replace_with(#[repr(C)] struct Extra { a: u32, hidden: &'static u32 })]
struct Extra {
    a: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[replace_with(#[repr(C)] struct Retyped { a: &'static u32, _b: &'static u32 })]
struct Retyped {
    a: *const u32,
    _b: *const u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[replace_with(#[repr(C, align(8))] struct Widened { a: u32 })]
struct Widened {
    a: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[replace_with(#[repr(C)] union Grown { a: u32, small: u8 })]
union Grown {
    a: u32,
}

#[derive(NativeType, Clone, Copy)]
#[replace_with(struct Handle(&'static u32);)]
#[repr(transparent)]
struct Handle(*const u32);

fn main() {
    Widened::DEFAULT.as_bytes();
    Grown { small: 1 }.write_to(&mut [0; 4]);
}
