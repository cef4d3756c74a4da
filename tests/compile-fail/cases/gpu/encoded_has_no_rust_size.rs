use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std430))]
struct Light {
    id: u32,
    color: [f32; 3],
}

fn main() {
    let _: usize = Light::SIZEOF;
    let _ = Light::ALIGNOF as u64;
}
