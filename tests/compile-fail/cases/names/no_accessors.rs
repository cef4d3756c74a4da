use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(no_accessors, set_all, buffer = Lights)]
struct Light {
    #[native(cstr)]
    name: [u8; 4],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(no_accessors, size = 4)]
struct Globals {
    time: f32,
}

fn main() {
    let _ = Globals::OFFSET_TIME;
    Globals::DEFAULT.with_time(1.0);
}
