use native_struct_core::{Arena, Buffer};

struct Mine;

impl Arena for Mine {}

fn forge(buffer: &impl Buffer) -> u8 {
    *buffer.base()
}

fn main() {}
