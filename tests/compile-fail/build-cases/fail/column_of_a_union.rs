use native_struct_core::{field, prelude::*};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union Either {
    flag: bool,
    byte: u8,
}

fn main() {
    [Either { byte: 2 }].column(field!(Either, flag)).next();
}
