use native_struct_core::prelude::*;

fn main() {
    let frame = MemoryStack::push();
    std::thread::spawn(move || drop(frame));
}
