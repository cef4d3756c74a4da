use native_struct_core::prelude::*;
use native_struct_core::Ptr;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union Value {
    flag: bool,
    bytes: [u8; 1],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Info<'a> {
    count: u32,
    #[native(len = count)]
    items: Ptr<'a, u32>,
}

fn main() {
    let mut value = Value::DEFAULT.with_bytes([2]);
    value.flag();
    value.bytes_mut();
    value.bytes_at(0);
    Info::DEFAULT.with_items(&[1]).with_count(9).items();
}
