use native_struct_core::prelude::*;
use native_struct_core::Ptr;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Padded {
    small: u8,
    large: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Outer {
    inner: [Padded; 2],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Switch {
    on: bool,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Borrowing<'a> {
    target: Ptr<'a, u32>,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union Uneven {
    small: u8,
    large: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Pair<A, B> {
    a: A,
    b: B,
}

fn main() {
    Padded::DEFAULT.as_bytes();
    Outer::view_mut(&mut []);
    Switch::read_from(&[2]);
    Borrowing::view(&[]);
    Uneven::DEFAULT.write_to(&mut []);
    Pair::<u8, u32>::DEFAULT.as_bytes();
}
