use native_struct_core::prelude::*;
use native_struct_rewrite::Serialize;

#[derive(NativeStruct, Serialize, Clone, Copy)]
#[repr(C)]
#[serde(rename_all = "camelCase")]
struct Pair<T> {
    first: T,
    second: T,
}

#[derive(NativeType, Clone, Copy)]
#[repr(transparent)]
#[rustfmt::skip]
struct Meters<T>(T);

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Extent {
    width: Meters<f32>,
}

fn main() {
    Pair::<f32>::DEFAULT.write_to(&mut [0; 8]).unwrap();
    Pair::<f32>::DEFAULT.as_bytes();
    Extent::DEFAULT.as_bytes();
}
