//! A struct's bytes cost the compiler nothing until `DEFAULT` is used. No machine could evaluate one of these.
#![cfg(target_pointer_width = "64")]

use native_struct_core::Padded;
use native_struct_core::prelude::*;

const LEN: usize = 1 << 42;

type Words = [u32; LEN];

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Versioned {
    #[native(default = 1)]
    version: u32,
    words: [u32; LEN],
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(default)]
struct Nested {
    one: Versioned,
    two: [Versioned; 2],
    padded: Padded<Versioned>,
    wrapped: Wrapped,
}

#[derive(NativeType, Clone, Copy)]
#[repr(transparent)]
struct Wrapped(Versioned);

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Filled<'a> {
    #[native(default = [1; LEN])]
    written_out: [u32; LEN],
    #[native(default = [2; LEN])]
    aliased: Words,
    #[native(default = threes())]
    computed: [u32; LEN],
    #[native(default = [Some(&4); LEN])]
    borrowed: [Option<&'a u32>; LEN],
}

const fn threes() -> Words {
    [3; LEN]
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union Either {
    #[native(default = 1)]
    small: u32,
    large: Words,
}

#[test]
fn huge_structs_compile_and_have_layouts() {
    let sizes = [Versioned::LAYOUT, Nested::LAYOUT, Filled::LAYOUT, Either::LAYOUT].map(|layout| layout.size() / LEN);
    assert_eq!(sizes, [4, 20, 20, 4]);
}
