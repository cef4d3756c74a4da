use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std140))]
struct Light {
    position: [f32; 3],
    color: [f32; 3],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Holder {
    light: Light,
}

fn main() {
    let _ = Light::OFFSET_COLOR;
    Light::DEFAULT.as_bytes();
    Light::read_from(&[0; 32]);
    Holder::DEFAULT.write_to(&mut [0; 32]);
}
