use native_struct_core::prelude::*;

#[derive(NativeStruct)]
#[native(kernel, encode(std430))]
struct ByShaderRule {
    n: i32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(kernel)]
struct WithPadding {
    n: i32,
    _pad: i32,
}

#[derive(NativeStruct)]
#[native(kernel, encode(cuda))]
struct WithVec {
    values: Vec<f32>,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(kernel)]
struct Generic<T: Copy> {
    value: T,
}

fn main() {
    WithPadding { n: 0, _pad: 0 }.kernel_args();
}
