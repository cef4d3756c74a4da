use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(size = 16)]
struct Row<T, const N: usize> {
    #[native(offset = 0)]
    cells: [T; N],
}

fn main() {}
