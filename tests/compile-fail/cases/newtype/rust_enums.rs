use native_struct_core::prelude::*;

#[derive(NativeType, Clone, Copy)]
#[repr(u32)]
enum NoZero {
    One = 1,
    Two,
}

#[derive(NativeType, Clone, Copy)]
#[repr(u8)]
enum Narrow {
    Zero,
}

#[derive(NativeType, Clone, Copy)]
#[repr(u32)]
enum Data {
    Some(u32),
    #[native(default)]
    None,
}

#[derive(NativeType, Clone, Copy)]
#[repr(u32, align(8))]
enum Aligned {
    Zero,
}

#[derive(NativeType, Clone, Copy)]
#[repr(u32)]
enum Blend {
    Zero,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Material {
    blend: Blend,
}

fn main() {
    Material::read_from(&[0; 4]);
}
