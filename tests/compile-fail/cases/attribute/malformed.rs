use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(c_name = extent, size, set_all = true, crate = "core", buffer = Extent, layout(), default = 3)]
struct Extent {
    #[native]
    width: u32,
    #[native(name = "tall", default, 5, c_name = "")]
    height: u32,
    #[native(bits(low = 4), unsafe(i32))]
    depth: u32,
    #[native(name = pad)]
    _pad: u32,
}

fn main() {}
