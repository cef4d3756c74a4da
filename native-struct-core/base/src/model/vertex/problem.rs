//! Why a struct cannot be a vertex.

use crate::model::layout::{FieldLayout, StructLayout};
use crate::text::Message;

/// How many attributes a vertex may have. wgpu allows 16 by default, and most drivers 32.
pub const MAX_ATTRIBUTES: usize = 64;

#[derive(Clone, Copy)]
pub struct Problem {
    pub(super) owner: &'static StructLayout,
    pub(super) field: &'static FieldLayout,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy)]
pub(super) enum Cause {
    InUnion,
    /// It is the last field, and no field gives an attribute.
    OnlyPadding,
    /// The encoder puts bytes between the components of a vector.
    Apart,
    Bool,
    /// A pointer, a 128-bit integer, or one whose width depends on the target.
    NoFormat,
    /// A struct, a union or an opaque type.
    Composite,
    /// An array of this many numbers, which is no vector.
    LongArray(usize),
    EmptyArray,
    NotNormalizable,
    Taken {
        location: u32,
        by: &'static FieldLayout,
    },
    TooMany,
    /// It has `format`, and is not 32 bits of integers.
    NotPackable,
    /// WebGPU has no format of 64-bit integers, or of three narrow numbers.
    NoWebgpuFormat {
        is_wide: bool,
    },
    /// WebGPU needs its offset to be a multiple of `align`.
    WebgpuOffset {
        offset: usize,
        align: usize,
    },
    /// WebGPU needs the stride of its struct to be a multiple of 4.
    WebgpuStride(usize),
}

impl Problem {
    #[inline]
    pub const fn write(&self, message: &mut Message) {
        let (owner, field) = (self.owner.name, self.field.name);
        match self.cause {
            Cause::NoWebgpuFormat { .. } => {
                message.text("wgpu has no vertex format for ").member(owner, field).text(": ")
            }
            Cause::WebgpuOffset { .. } => message.member(owner, field),
            Cause::WebgpuStride(_) => message.text("`").text(owner).text("`"),
            _ => message.member(owner, field).text(" cannot be a vertex attribute: "),
        };
        match self.cause {
            Cause::NoWebgpuFormat { is_wide: true } => message.text("split each 64-bit integer into two `u32`"),
            Cause::NoWebgpuFormat { is_wide: false } => {
                message.text("numbers of 8 or 16 bits do not come in threes, so add a fourth")
            }
            Cause::WebgpuOffset { offset, align } => {
                message.text(" is at offset ").number(offset).text(", but wgpu needs a multiple of ").number(align);
                message.text(": put `_pad: [u8; ").number(align - offset % align).text("]` before it")
            }
            Cause::WebgpuStride(stride) => {
                message.text(" has ").number(stride).text(" bytes, but wgpu needs a stride that is a multiple of 4: ");
                message.text("end it with `_pad: [u8; ").number(4 - stride % 4).text("]`")
            }
            Cause::NotPackable => message.text("`format` is for 32 bits of integers. Make it a `u32` or a `[u8; 4]`"),
            Cause::InUnion => message.text("it is a member of a union"),
            Cause::OnlyPadding => message.text("it is padding, as every field is. Drop the `_` of those that are read"),
            Cause::Apart => message.text("`encode` spreads its components. Make it a vector, or a column-major matrix"),
            Cause::Bool => message.text("no vertex format is a `bool`. Use `u32` or `u8`"),
            Cause::NoFormat => message.text("no vertex format has its type. Use numbers such as `u32` or `f32`"),
            Cause::Composite => {
                message.text("it is not a number, a vector or a matrix. Move its fields into this struct")
            }
            Cause::LongArray(len) => {
                message.text("a vertex format has 1 to 4 numbers, not ").number(len);
                message.text(". Write a matrix as its columns, as in `[[f32; 4]; 4]`, or add `#[native(array)]` to ");
                message.text("give each number a location")
            }
            Cause::EmptyArray => message.text("it is empty. Remove it"),
            Cause::NotNormalizable => message
                .text("`normalized` is for integers of 8 or 16 bits. Remove it, or use `u8`, `i8`, `u16` or `i16`"),
            Cause::Taken { location, by } => {
                message.text("location ").number(location as usize).text(" belongs to `").text(by.name);
                message.text("`. Give one of them another `#[native(location = …)]`")
            }
            Cause::TooMany => {
                message.text("a vertex has at most ").number(MAX_ATTRIBUTES);
                message.text(" attributes. Put the data in a buffer that the shader indexes")
            }
        };
    }
}
