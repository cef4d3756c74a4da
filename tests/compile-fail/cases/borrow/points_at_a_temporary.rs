use native_struct_core::prelude::*;
use native_struct_core::{Ptr, PtrMut};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Info<'a> {
    count: u32,
    #[native(len = count)]
    items: Ptr<'a, u32>,
    out: PtrMut<'a, u32>,
}

fn temporary() {
    let info = Info::DEFAULT.with_items(&vec![1, 2]);
    info.as_ptr();
}

fn still_borrowed() {
    let mut out = 0;
    let info = Info::DEFAULT.with_out(PtrMut::new(&mut out));
    out += 1;
    info.as_ptr();
}

fn main() {}
