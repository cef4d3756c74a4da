use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(set_all)]
union Value {
    #[native(default = 1)]
    a: u32,
    #[native(default = 2, bits(low: 1))]
    b: u32,
}

fn main() {}
