//! No name in the user's scope changes what generated code means.
#![allow(non_upper_case_globals, non_camel_case_types, dead_code)]

use std::ffi::{c_char, c_void};

use native_struct_core::prelude::*;
use native_struct_core::{Ptr, assert_layout, field, native_enum};

/// Items that a pattern of the same name would mean.
macro_rules! constants {
    ($($name:ident)*) => { $(const $name: usize = 2;)* };
}

constants!(value description at write count error member target changed pins report numbers whole);
constants!(s f rest named tail offset project width);

static height: usize = 3;

struct depth;

const fn index() -> usize {
    3
}

/// Methods that take `self` by value are found before those that borrow it.
trait Everything: Sized {
    fn union(self) {}
    fn rename(self) {}
    fn bits(self) {}
    fn hint(self) {}
    fn len(self) {}
    fn get(self) {}
    fn set(self) {}
}

impl<T> Everything for T {}

native_enum! {
    struct Mode(u32) { OFF = 0, ON = value as u32 }
}

#[derive(NativeType, Clone, Copy)]
#[repr(transparent)]
struct Pair([u8; value]);

#[derive(NativeType, Clone, Copy)]
#[repr(u32)]
enum Filter {
    Point,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(set_all, rename_all = "camelCase")]
struct Image<'a> {
    #[native(offset = 0, default = value as u32)]
    width: u32,
    height: u32,
    depth: u32,
    target: u32,
    #[native(array)]
    lanes: [u8; index()],
    modes: [Mode; index()],
    pair: Pair,
    #[native(cstr)]
    name: [c_char; description],
    #[native(bits(low: 4, signed high: 4))]
    word: u8,
    count: u32,
    #[native(len = count)]
    items: Ptr<'a, [u8; index()]>,
    #[native(next, readonly)]
    next: *const c_void,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union Either {
    lanes: [u8; index()],
    member: [u8; at],
}

assert_layout!(Image<'_>, fields { height = 4 }, field_sizes { lanes = 3 });

#[test]
fn generated_code_ignores_the_names_in_scope() {
    let mut image = Image::create();
    assert_eq!((image.width(), image.set_lanes_at(2, 9).lanes_at(2)), (2, 9));
    image.set_all(1, 2, 3, 4, [5; 3], [Mode::ON; 3], Pair([6; 2]), c"a", 7, -8, 0, &[[1; 3]]).unwrap();
    assert_eq!((image.depth(), image.target(), image.high(), image.count()), (3, 4, -8, 1));
    assert_eq!((field!(Image<'_>, depth).offset(), format!("{:?}", image.modes_at(0))), (8, "ON".to_owned()));
}
