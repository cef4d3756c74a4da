use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(wgsl_storage))]
struct Wide {
    a: u32,
    b: u64,
    c: u32,
}

fn main() {}
