//! Every kind of generated item, once.

use ::core::clone::Clone;
use ::core::ffi::{c_char, c_uint};
use ::core::fmt::Debug;
use ::core::marker::{Copy, PhantomData};
use ::renamed::{Field, NativeStruct, NativeType, Ptr, PtrMut};

#[allow(unused_imports, clippy::wildcard_imports)]
use crate::shadows::*;

::renamed::native_enum! {
    /// A C enum.
    pub struct Mode(u32) {
        /// Its value.
        POINT = 0,
    }
}

/// A newtype.
#[derive(NativeType, Clone, Copy, Debug)]
#[repr(transparent)]
#[native(crate = ::renamed)]
pub struct Handle<T>(u64, PhantomData<T>);

/// Plain fields, documented or not.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = crate::facade::inner, c_name = "plain", rename_all = "camelCase", size = 48, align = 4, set_all)]
pub struct Plain {
    /// A field with docs.
    #[native(default = 1 + 1, offset = 0)]
    pub documented: u32,
    mode: Mode,
    #[native(array)]
    color: [f32; 4],
    #[native(cstr)]
    name: [c_char; 8],
    #[native(bits(low: 3, _: 1, high: 4, signed bias: 4, unsigned level: 4))]
    bits: c_uint,
    #[native(readonly)]
    version: u32,
    #[native(skip)]
    reserved: u32,
    _pad: [u8; 4],
}

/// Borrows and counts.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = ::renamed, set_all, default)]
pub struct Counted<'a, T, const N: ::core::primitive::usize> {
    count: c_uint,
    #[native(len = count)]
    inputs: Ptr<'a, T>,
    #[native(byte_len = count)]
    outputs: PtrMut<'a, T>,
    #[native(len = count)]
    inline: [T; N],
}

/// A packed struct.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C, packed)]
#[native(crate = ::renamed)]
pub struct Packed {
    tag: u8,
    nested: [Plain; 2],
}

/// A union.
#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(crate = ::renamed)]
#[allow(missing_debug_implementations)]
pub union Either {
    #[native(default = 1)]
    number: u32,
    bytes: [u8; 4],
    wrapped: Wrapped,
}

/// A member of the union.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = ::renamed, layout(std430, opencl))]
pub struct Wrapped {
    value: u32,
}

/// More arguments for `set_all` than clippy likes.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = ::renamed, set_all)]
pub struct Wide {
    a: u8,
    b: u8,
    c: u8,
    d: u8,
    e: u8,
    f: u8,
    g: u8,
}

/// A Rust enum.
#[derive(NativeType, Clone, Copy, Debug)]
#[repr(u32)]
#[native(crate = ::renamed)]
pub enum Blend {
    /// Zero.
    Replace,
    /// A variant that should no longer be used.
    #[deprecated = "use `Replace`"]
    Add,
}

/// A vertex.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = ::renamed, vertex, no_accessors)]
pub struct Vertex {
    #[native(location = 1 + 1, default = [1.0; 3])]
    position: [f32; 3],
    #[native(normalized)]
    color: [u8; 4],
    blend: Blend,
}

/// An encoded block that ends in a run-time array.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = ::renamed, encode(opencl))]
pub struct Encoded {
    count: u32,
    #[native(declared)]
    _pad: u32,
    #[native(vector)]
    lanes: [f32; 8],
    #[native(tail, len = count)]
    items: [Wrapped; 0],
}

/// An encoded struct that is neither `repr(C)` nor `Copy`.
#[derive(NativeStruct, Debug)]
#[native(crate = ::renamed, encode(std430))]
pub struct Ordinary {
    #[native(host)]
    cell: ::core::cell::Cell<u8>,
    #[native(as = u32)]
    color: [u8; 4],
    blends: [Blend; 5],
}

/// A part of it, in a constant.
pub const BLEND: ::renamed::GpuField<Ordinary, Blend> = ::renamed::gpu_field!(Ordinary, blends[1]);

/// The root of a chain.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = ::renamed)]
pub struct Root<'a> {
    #[native(next)]
    next: Ptr<'a, u8>,
}

/// A struct that extends it.
#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
#[native(crate = ::renamed, extends(Root<'_>, Self))]
pub struct Extension {
    #[native(next)]
    next: *mut u8,
}

/// A union with an attribute that could be a macro.
#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(crate = ::renamed)]
#[allow(missing_debug_implementations)]
#[::native_struct_rewrite::unchanged]
pub union Untrusted {
    number: u32,
}

/// A union with a second `derive`, which the first must prove to be the compiler's.
#[derive(NativeStruct)]
#[repr(C)]
#[derive(Clone, Copy)]
#[native(crate = ::renamed)]
#[allow(missing_debug_implementations)]
pub union DerivedTwice {
    number: u32,
}

/// A field handle, in a constant.
pub const RED: Field<Plain, f32> = ::renamed::field!(Plain, color).at(0);

::renamed::assert_layout!(Plain, size = 48, align = 4, fields { mode = 4 }, field_sizes { color = 16 });
::renamed::assert_layout!(Either, field_sizes { wrapped.value = 4 });
::renamed::assert_same_layout!(Plain, Plain, fields { mode, color = color });
