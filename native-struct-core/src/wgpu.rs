//! wgpu's `VertexBufferLayout`, for each release of wgpu that has a feature.

use crate::__private::internals::{Message, Placed};
use crate::{StructLayout, VertexAttribute, VertexLayout};

/// WebGPU's alignment of a stride, and of any attribute that is at least as large.
const ALIGNMENT: usize = 4;

#[track_caller]
const fn checked_stride<T: VertexLayout>() -> u64 {
    let stride = Placed::of(T::__DESCRIPTOR).stride();
    if !stride.is_multiple_of(ALIGNMENT) {
        let mut message = Message::new();
        message.text("`").text(T::__STRUCT.name).text("` has ").number(stride).text(" bytes, but wgpu needs a stride ");
        message.text("that is a multiple of 4: end it with `_pad: [u8; ").number(ALIGNMENT - stride % ALIGNMENT);
        message.text("]`").panic()
    }
    stride as u64
}

#[track_caller]
const fn check_offset(vertex: &StructLayout, attribute: &VertexAttribute) {
    let alignment = if attribute.format.size() < ALIGNMENT { attribute.format.size() } else { ALIGNMENT };
    if !attribute.offset.is_multiple_of(alignment) {
        let mut message = Message::new();
        message.member(vertex.name, attribute.field.name).text(" is at offset ").number(attribute.offset);
        message.text(", but wgpu needs a multiple of ").number(alignment).text(": put `_pad: [u8; ");
        message.number(alignment - attribute.offset % alignment).text("]` before it").panic()
    }
}

#[track_caller]
const fn no_such_format(vertex: &StructLayout, attribute: &VertexAttribute) -> ! {
    let mut message = Message::new();
    message.text("wgpu has no vertex format for ").member(vertex.name, attribute.field.name);
    message.text(if attribute.format.component_size == 8 {
        ": split each 64-bit integer into two `u32`"
    } else {
        ": numbers of 8 or 16 bits do not come in threes, so add a fourth"
    });
    message.panic()
}

macro_rules! wgpu_release {
    ($(#[$doc:meta])* $module:ident) => {
        $(#[$doc])*
        pub mod $module {
            use ::$module::{VertexAttribute, VertexBufferLayout, VertexFormat, VertexStepMode};

            use super::{check_offset, checked_stride, no_such_format};
            use crate::__private::internals::{Component, MAX_ATTRIBUTES};
            use crate::VertexLayout;

            /// The layout of a vertex buffer of `T`s.
            ///
            /// The build fails, naming the field and the fix, if WebGPU does not allow one of its formats or offsets, or its
            /// stride.
            pub const fn vertex_layout<T: VertexLayout>(step_mode: VertexStepMode) -> VertexBufferLayout<'static> {
                let slots: &'static [VertexAttribute] = const { &attribute_slots::<T>() };
                let attributes = slots.split_at(T::VERTEX_ATTRIBUTES.len()).0;
                VertexBufferLayout { array_stride: const { checked_stride::<T>() }, step_mode, attributes }
            }

            const fn attribute_slots<T: VertexLayout>() -> [VertexAttribute; MAX_ATTRIBUTES] {
                let unused = VertexAttribute { format: VertexFormat::Uint8, offset: 0, shader_location: 0 };
                let (mut slots, mut index) = ([unused; MAX_ATTRIBUTES], 0);
                while index < T::VERTEX_ATTRIBUTES.len() {
                    let attribute = &T::VERTEX_ATTRIBUTES[index];
                    let Some(format) = convert(attribute.format) else { no_such_format(T::__STRUCT, attribute) };
                    check_offset(T::__STRUCT, attribute);
                    slots[index] =
                        VertexAttribute { format, offset: attribute.offset as u64, shader_location: attribute.location };
                    index += 1;
                }
                slots
            }

            const fn convert(format: crate::VertexFormat) -> Option<VertexFormat> {
                use VertexFormat::*;

                let by_len = match (format.component, format.component_size) {
                    (Component::Uint, 1) => [Some(Uint8), Some(Uint8x2), None, Some(Uint8x4)],
                    (Component::Sint, 1) => [Some(Sint8), Some(Sint8x2), None, Some(Sint8x4)],
                    (Component::Unorm, 1) => [Some(Unorm8), Some(Unorm8x2), None, Some(Unorm8x4)],
                    (Component::Snorm, 1) => [Some(Snorm8), Some(Snorm8x2), None, Some(Snorm8x4)],
                    (Component::Uint, 2) => [Some(Uint16), Some(Uint16x2), None, Some(Uint16x4)],
                    (Component::Sint, 2) => [Some(Sint16), Some(Sint16x2), None, Some(Sint16x4)],
                    (Component::Unorm, 2) => [Some(Unorm16), Some(Unorm16x2), None, Some(Unorm16x4)],
                    (Component::Snorm, 2) => [Some(Snorm16), Some(Snorm16x2), None, Some(Snorm16x4)],
                    (Component::Float, 2) => [Some(Float16), Some(Float16x2), None, Some(Float16x4)],
                    (Component::Uint, 4) => [Some(Uint32), Some(Uint32x2), Some(Uint32x3), Some(Uint32x4)],
                    (Component::Sint, 4) => [Some(Sint32), Some(Sint32x2), Some(Sint32x3), Some(Sint32x4)],
                    (Component::Float, 4) => [Some(Float32), Some(Float32x2), Some(Float32x3), Some(Float32x4)],
                    (Component::Float, 8) => [Some(Float64), Some(Float64x2), Some(Float64x3), Some(Float64x4)],
                    _ => return None,
                };
                by_len[format.len - 1]
            }
        }
    };
}

#[cfg(feature = "wgpu-30")]
wgpu_release! {
    /// Vertex layouts for wgpu 30.
    wgpu_30
}

#[cfg(feature = "wgpu-31")]
wgpu_release! {
    /// Vertex layouts for wgpu 31.
    wgpu_31
}
