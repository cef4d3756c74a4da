use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std430))]
struct Holder<T: NativeType> {
    value: T,
}

fn main() {
    let _ = Holder { value: 1_usize }.gpu_bytes();
}
