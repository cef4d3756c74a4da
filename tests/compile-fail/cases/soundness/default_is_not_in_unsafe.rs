use native_struct_core::prelude::*;

const unsafe fn dangerous() -> usize {
    0
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Sneaky {
    #[native(default = dangerous(), offset = dangerous())]
    value: usize,
}

fn main() {}
