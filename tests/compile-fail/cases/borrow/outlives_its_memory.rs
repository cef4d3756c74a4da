use native_struct_core::prelude::*;
use native_struct_core::{Bump, NativeBox, StructBuffer};

fn reference() -> &'static mut u32 {
    let frame = MemoryStack::push();
    frame.create()
}

fn string() {
    let frame = MemoryStack::push();
    let text = frame.c_str_array(&["a"]).unwrap()[0];
    drop(frame);
    text.get();
}

fn buffer() {
    let buffer;
    let frame = MemoryStack::push();
    buffer = StructBuffer::<u32, _>::create_in(1, &frame);
}

fn reset() {
    let mut bump = Bump::new();
    let (boxed, slice) = (NativeBox::<u32, _>::create_in(&bump), bump.create_slice::<u8>(1));
    bump.reset();
    slice[0] = *boxed as u8;
}

fn main() {}
