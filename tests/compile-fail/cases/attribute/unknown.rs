use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(rename_al = "camelCase", offset = 4, frobnicate)]
struct Extent {
    #[native(ofset = 0)]
    width: u32,
    #[native(read_only, size = 4, as = i32)]
    height: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(rename_all = "camelcase")]
struct Other {
    width: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(std340))]
struct Misspelt {
    width: u32,
}

fn main() {}
