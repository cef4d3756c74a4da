use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(size = 8, buffer = Extents, no_buffer)]
#[native(size = 8)]
struct Extent {
    #[native(default = 1, default = 2)]
    width: u32,
    #[native(readonly, skip)]
    height: u32,
}

fn main() {}
