//! `no_accessors`, which leaves the traits and the checks.

use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(no_accessors, size = 16, layout(std430))]
struct Globals {
    #[native(default = 2)]
    time: u32,
    // These two names would collide as accessors.
    #[native(offset = 4, bits(low: 8, high: 24))]
    set_time: u32,
    size: [u32; 2],
}

/// Each of these names is free.
struct GlobalsBuffer;

impl Globals {
    const OFFSET_TIME: GlobalsBuffer = GlobalsBuffer;

    fn time(&self) -> f32 {
        self.time as f32
    }

    fn low(&self) -> u32 {
        self.set_time & 0xff
    }
}

#[test]
fn struct_keeps_its_traits_defaults_and_descriptor() {
    let (globals, GlobalsBuffer) = (Globals { set_time: 0x103, ..Globals::default() }, Globals::OFFSET_TIME);
    assert_eq!((globals.time(), globals.low()), (2.0, 3));
    assert_eq!(globals.as_bytes(), [2, 0x103, 0, 0].map(u32::to_ne_bytes).concat());
    assert!(Globals::LAYOUT.fields().iter().map(|field| field.offset()).eq([0, 4, 8]));
    assert_eq!(Globals::LAYOUT.fields()[1].bit_fields().len(), 2);
}
