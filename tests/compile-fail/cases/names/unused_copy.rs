use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Extent {
    width: u32,
}

#[deny(unused_must_use)]
fn main() {
    let extent = Extent::create();
    extent.with_width(4);
}
