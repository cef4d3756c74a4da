use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(wgsl_storage))]
struct Job {
    next: *const u8,
    count: usize,
    time: f64,
    enabled: bool,
}

fn main() {}
