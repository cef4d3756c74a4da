//! Finds the run-time array that ends a struct.

use native_struct_names::is_padding;

use super::placed::Placed;
use crate::model::layout::{FieldLayout, Shape, StructLayout, TypeKind, TypeLayout};

impl StructLayout {
    /// The last member, if it is an array of length 0. Such a field stands for a run-time or flexible array.
    #[inline]
    pub(crate) const fn runtime_array(&self) -> Option<&'static FieldLayout> {
        let mut fields = self.fields;
        while let [rest @ .., last] = fields {
            if last.is_shader_member() {
                let is_empty_array = matches!(last.ty.kind, TypeKind::Array { len: 0, .. });
                return if is_empty_array && !last.is_padding() && !self.is_union { Some(last) } else { None };
            }
            // The bytes of a plain struct's `_Tint` are data, though no rule counts them.
            if self.encoding.is_none() && last.ty.size > 0 && !is_padding(last.name) {
                return None;
            }
            fields = rest;
        }
        None
    }
}

impl TypeLayout {
    /// Whether this is a struct that ends in a run-time array.
    #[inline]
    pub(crate) const fn is_head(&self) -> bool {
        matches!(Shape::of(self, None), Shape::Struct(layout) if layout.runtime_array().is_some())
    }
}

impl Placed {
    /// The bytes of one value by itself: up to its run-time array if it has one, and else its stride.
    #[inline]
    pub(crate) const fn head_size(self) -> usize {
        if self.ty.is_head()
            && let Some(mut members) = self.members()
        {
            let mut offset = 0;
            while let Some(member) = members.next() {
                offset = member.offset;
            }
            return offset;
        }
        self.stride()
    }
}
