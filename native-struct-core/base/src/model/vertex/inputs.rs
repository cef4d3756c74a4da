//! What one vertex buffer gives one pipeline.

use core::fmt;

use super::attributes::{Attributes, VertexAttribute};
use super::format::Component;
use super::problem::{Cause, Problem};
#[cfg(feature = "comparison")]
use crate::model::layout::FieldLayout;
use crate::model::layout::StructLayout;
use crate::text::{Message, is_same_text};

/// WebGPU's alignment of a stride, and of any attribute that is at least as large.
const WEBGPU_ALIGN: usize = 4;

/// The attributes that a pipeline reads from a buffer of one `vertex` struct. `vertex_inputs!` gives one for each struct.
#[derive(Clone, Copy)]
pub struct VertexInputs {
    pub(crate) owner: &'static StructLayout,
    stride: usize,
    attributes: Attributes,
}

impl VertexInputs {
    #[inline]
    #[track_caller]
    pub(crate) const fn new(owner: &'static StructLayout, stride: usize) -> Self {
        Self { owner, stride, attributes: Attributes::checked(owner) }
    }

    /// The bytes from one vertex to the next.
    #[inline]
    pub const fn stride(&self) -> usize {
        self.stride
    }

    /// The attributes, with one for each column of a matrix.
    #[inline]
    pub const fn attributes(&self) -> &[VertexAttribute] {
        self.attributes.as_slice()
    }

    /// Says that a field feeds the input at `location`, whatever their names. A matrix goes on from there.
    ///
    /// # Panics
    ///
    /// If no attribute has a field of that name.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn feeding(mut self, field: &str, location: u32) -> Self {
        let (mut index, mut next) = (0, None::<u32>);
        while index < self.attributes.len {
            let attribute = &mut self.attributes.slots[index];
            if is_same_text(attribute.field.name, field) {
                (attribute.location, attribute.is_pinned) = (if let Some(next) = next { next } else { location }, true);
                next = Some(attribute.location.saturating_add(attribute.format.locations()));
            }
            index += 1;
        }
        if next.is_none() {
            Message::new()
                .member(self.owner.name, field)
                .text(" is no attribute: name one of the struct's fields")
                .panic()
        }
        self
    }

    /// The first of WebGPU's rules that it breaks.
    #[doc(hidden)]
    #[inline]
    pub const fn webgpu_problem(&self) -> Option<Problem> {
        let (owner, mut rest) = (self.owner, self.attributes());
        while let [attribute, after @ ..] = rest {
            let (format, field, offset) = (attribute.format, attribute.field, attribute.offset);
            let is_wide = format.component_size == 8;
            let align = if format.size() < WEBGPU_ALIGN { format.size() } else { WEBGPU_ALIGN };
            if is_wide && !matches!(format.component, Component::Float) || format.component_size < 4 && format.len == 3
            {
                return Some(Problem { owner, field, cause: Cause::NoWebgpuFormat { is_wide } });
            }
            if !offset.is_multiple_of(align) {
                return Some(Problem { owner, field, cause: Cause::WebgpuOffset { offset, align } });
            }
            rest = after;
        }
        match owner.fields {
            [.., field] if !self.stride.is_multiple_of(WEBGPU_ALIGN) => {
                Some(Problem { owner, field, cause: Cause::WebgpuStride(self.stride) })
            }
            _ => None,
        }
    }
}

#[cfg(feature = "comparison")]
impl VertexInputs {
    pub(crate) const fn clear(&mut self) {
        self.attributes.len = 0;
    }

    pub(crate) const fn push(&mut self, attribute: VertexAttribute) {
        assert!(self.attributes.len < self.attributes.slots.len(), "one struct feeds more inputs than any device has");
        self.attributes.slots[self.attributes.len] = VertexAttribute { is_pinned: false, ..attribute };
        self.attributes.len += 1;
    }

    /// How many attributes a field has.
    pub(crate) const fn columns_of(&self, field: &FieldLayout) -> usize {
        let (mut rest, mut count) = (self.attributes(), 0);
        while let [attribute, after @ ..] = rest {
            (rest, count) = (after, count + is_same_text(attribute.field.name, field.name) as usize);
        }
        count
    }

    /// Whether `location` on the field, or on one above it, moves it from where it would be anyway.
    pub(crate) const fn states_location_of(&self, field: &FieldLayout) -> bool {
        let mut fields = self.owner.fields;
        while let [other, rest @ ..] = fields {
            if matches!(other.location, Some(1..)) {
                return true;
            }
            fields = if is_same_text(other.name, field.name) { &[] } else { rest };
        }
        false
    }
}

impl fmt::Debug for VertexInputs {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("VertexInputs").field("stride", &self.stride).field("attributes", &self.attributes()).finish()
    }
}
