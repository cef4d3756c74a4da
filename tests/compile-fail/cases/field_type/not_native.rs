use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Mixed {
    letters: [char; 2],
    count: core::num::NonZeroU32,
    wide: *const [u8],
}

fn main() {}
