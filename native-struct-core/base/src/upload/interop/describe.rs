//! The descriptor of a math crate's vector or matrix.

use crate::model::layout::{Role, TypeKind, TypeLayout, TypeName};

/// Describes `T`, which `len` values of `part` fill.
pub(super) const fn describe<T>(name: TypeName, part: &'static TypeLayout, len: usize, role: Role) -> TypeLayout {
    assert!(size_of::<T>() == len * part.size, "this release of the math crate has an unknown layout");
    TypeLayout { role, ..TypeLayout::of::<T>(name, TypeKind::Array { element: part, len }) }
}
