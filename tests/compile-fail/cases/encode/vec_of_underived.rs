use native_struct_core::prelude::*;

struct Light;

#[derive(NativeStruct)]
#[native(encode(std430))]
struct Scene {
    lights: Vec<Light>,
}

fn main() {}
