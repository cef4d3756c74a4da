use native_struct_core::{assert_layout, prelude::*};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Sphere {
    center: [f32; 3],
    radius: f32,
}

#[derive(Clone, Copy)]
#[repr(C)]
struct NotDerived {
    value: f32,
}

assert_layout!(Sphere, layout(std430, opencl), size = 16);
assert_layout!(Sphere, layout(std410));
assert_layout!(Sphere, layout());
assert_layout!(NotDerived, layout(std430));

fn main() {}
