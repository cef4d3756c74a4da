use native_struct_core::prelude::*;

fn by_value() {
    let frame = MemoryStack::push();
    std::thread::spawn(move || drop(frame));
}

fn by_reference() {
    let frame = MemoryStack::push();
    std::thread::scope(|scope| drop(scope.spawn(|| *frame.create::<u32>())));
}

fn main() {}
