use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(std140))]
struct Light {
    position: [f32; 3],
    color: [f32; 3],
}

fn main() {}
