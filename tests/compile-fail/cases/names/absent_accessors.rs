use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(no_buffer, default = false)]
struct Header {
    #[native(readonly, default = 1)]
    version: u32,
    #[native(skip)]
    reserved: u32,
    _pad: u32,
}

fn main() {
    let mut header = Header::create();
    header.set_version(2);
    header.reserved();
    header._pad();
    HeaderBuffer::create(1);
    Header::default();
}
