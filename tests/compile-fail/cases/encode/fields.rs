use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(wgsl_uniform))]
struct Job {
    next: *const u8,
    count: usize,
    time: f64,
    items: [u32; 0],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std340))]
struct Misspelt {
    value: f32,
}

fn main() {
    Job::DEFAULT.gpu_bytes();
    Misspelt::DEFAULT.gpu_bytes();
}
