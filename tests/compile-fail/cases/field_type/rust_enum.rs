use native_struct_core::prelude::*;

#[derive(Clone, Copy)]
#[repr(u32)]
enum Filter {
    Point,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Sampler {
    filter: Filter,
}

fn main() {
    Sampler::DEFAULT.with_filter(Filter::Point).filter();
}
