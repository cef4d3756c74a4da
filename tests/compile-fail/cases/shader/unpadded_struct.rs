use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(std140, std430, scalar))]
struct Material {
    roughness: f32,
    tint: [f32; 3],
    basis: [[f32; 3]; 3],
    #[native(array)]
    weights: [f32; 3],
    tiling: [f32; 2],
}

fn main() {}
