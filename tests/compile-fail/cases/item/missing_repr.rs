use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
struct Extent {
    width: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(transparent)]
struct Handle {
    raw: u64,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Outer {
    extent: Extent,
}

// No use of the struct adds an error.
fn main() {
    let mut extents = ExtentBuffer::create(Extent::OFFSET_WIDTH);
    extents[0].set_width(Extent::DEFAULT.with_width(1).width());
    Outer::create().as_bytes();
}
