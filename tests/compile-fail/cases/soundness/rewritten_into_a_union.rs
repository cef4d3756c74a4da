use native_struct_core::prelude::*;
use native_struct_rewrite::replace_with;

mod rustfmt {
    pub use native_struct_rewrite::replace_with as skip;
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[replace_with(#[repr(C)] union Lone { _a: usize, hidden: &'static u8 })]
struct Lone {
    _a: usize,
}

#[derive(NativeType, Clone, Copy)]
#[replace_with(#[repr(C)] union Handle { raw: u32, small: u8 })]
#[repr(transparent)]
struct Handle {
    raw: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[rustfmt::skip(#[repr(C)] union Grown { a: u32, small: u8 })]
union Grown {
    a: u32,
}

fn main() {
    Grown { small: 1 }.as_bytes();
}
