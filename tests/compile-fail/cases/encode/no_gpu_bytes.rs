use native_struct_core::{GpuData, WithTail, prelude::*};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std140))]
struct Light {
    on: bool,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Scene {
    light: Light,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(c))]
struct Plain {
    on: bool,
}

fn upload(_: &(impl GpuData + ?Sized)) {}

fn main() {
    upload(&true);
    upload(&Scene::DEFAULT);
    Plain::read_gpu(&[]);
    Light::DEFAULT.as_bytes();
    Light::DEFAULT.write_gpu(&mut vec![0_u8; 16]);
    WithTail::new(&Light::DEFAULT, &[]);
}
