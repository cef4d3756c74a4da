use native_struct_core::NativeStruct;

struct EarlyBuffer;

impl Early {
    fn set_time(&mut self) {}
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Early {
    time: u32,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
pub struct Late {
    time: u32,
}

pub struct LateBuffer;

impl Late {
    fn set_time(&mut self) {}
}

fn main() {}
