//! Finds the run-time array that ends a struct.

use crate::layout::{FieldLayout, StructLayout, TypeKind};

impl StructLayout {
    /// The last member, if it is an array of length 0. Such a field stands for a run-time or flexible array.
    pub(crate) const fn runtime_array(&self) -> Option<&'static FieldLayout> {
        let mut fields = self.fields;
        while let [rest @ .., last] = fields {
            if last.is_shader_member() {
                let is_empty_array = matches!(last.ty.kind, TypeKind::Array { len: 0, .. });
                return if is_empty_array && !last.is_padding() && !self.is_union { Some(last) } else { None };
            }
            fields = rest;
        }
        None
    }
}
