use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Extent {
    #[native(default = 1 +)]
    width: u32,
    #[native(default = "tall")]
    height: u32,
}

fn main() {}
