use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct NotEncoded {
    #[native(host)]
    frame: u32,
}

#[derive(NativeStruct)]
#[native(encode(std430))]
struct Misplaced {
    items: Vec<u32>,
    name: String,
    #[native(host, array)]
    weights: [f32; 3],
}

#[derive(NativeStruct)]
#[native(encode(std430))]
struct NeedsOrder {
    #[native(tail)]
    items: [u32; 0],
}

#[derive(NativeStruct)]
#[native(encode(std430))]
struct List {
    items: Vec<u32>,
}

#[derive(NativeStruct)]
#[native(encode(std430))]
struct Holder {
    list: List,
}

#[derive(NativeStruct)]
#[native(encode(std430))]
struct Foreign {
    started: std::time::Instant,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Retyped {
    #[native(as = u32)]
    short: [u8; 3],
}

#[derive(NativeStruct)]
#[native(encode(std430))]
struct NoBytes {
    #[native(as = u32)]
    flags: [bool; 4],
}

#[derive(NativeStruct, Clone, Copy)]
#[native(encode(std430))]
struct Named {
    id: u32,
    #[native(host)]
    name: &'static std::fs::File,
}

#[derive(NativeStruct, Clone, Copy)]
#[native(encode(std430))]
struct Outer {
    named: Named,
}

fn zeroed<T: NativeType>() {}

fn uses(lists: &[List]) {
    let _ = lists[0].gpu_bytes();
    let _ = native_struct_core::Spaced::new(lists, 256);
    let _ = Outer::read_gpu(&[]);
    zeroed::<Named>();
    zeroed::<Outer>();
}

fn main() {}
