//! Assertion files of each format: they compile, and are not stale.

use core::ffi::{c_char, c_long};

use native_struct_core::prelude::*;
use native_struct_core::verify::CHeader;
use native_struct_core::{Ptr, StructLayout};

include!("../../281b798/assertions.rs");
include!("../../3f7b7b5/assertions.rs");

const LAYOUTS: &[&StructLayout] = &[Corner::LAYOUT, Job::LAYOUT];
const TARGETS: &[&str] = &["x86_64-unknown-linux-gnu", "i686-pc-windows-msvc"];

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Corner {
    x: i16,
    y: i16,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(rename_all = "camelCase")]
struct Job<'a> {
    r#type: u8,
    #[native(c_name = "_pad0")]
    _pad0: [u8; 3],
    #[native(bits(index: 24, mask: 8))]
    word: u32,
    ticks: c_long,
    weight_count: usize,
    #[native(len = weight_count)]
    weights: Ptr<'a, f32>,
    #[native(cstr)]
    label: [c_char; 6],
    corners: [Corner; 2],
    width: Width,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union Width {
    narrow: u16,
    wide: f64,
}

#[test]
#[ignore = "needs clang"]
fn file_of_each_format_is_current() {
    for file in ["281b798/assertions.rs", "3f7b7b5/assertions.rs"] {
        CHeader::new("inputs/device.h").check_assertions(file, LAYOUTS, TARGETS).unwrap();
    }
}
