use native_struct_core::{StructChain, prelude::*};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Root {
    #[native(next)]
    next: *mut u8,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(extends(Root))]
struct Shifted<T> {
    value: T,
    #[native(next)]
    next: *mut u8,
}

fn main() {
    let (mut root, mut shifted) = (Root::create(), Shifted::<u64>::create());
    StructChain::new(&mut root).push(&mut shifted);
}
