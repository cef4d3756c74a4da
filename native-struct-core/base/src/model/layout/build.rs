//! The constructors of descriptors.

use super::{BitField, FieldLayout, Role, Sign, StructLayout, TypeKind, TypeLayout, TypeName};

/// Describes a field that has the same name on both sides, and no attributes.
#[inline]
pub const fn field(name: &'static str, offset: usize, ty: &'static TypeLayout) -> FieldLayout {
    FieldLayout {
        name,
        c_name: name,
        offset,
        ty,
        bits: &[],
        hint: None,
        count: None,
        is_declared: false,
        is_data: false,
        named_length_level: None,
        is_retyped: false,
        is_tail: false,
        location: None,
        is_normalized: false,
        packed_format: None,
    }
}

/// Describes a bitfield.
#[inline]
pub const fn bit_field(name: &'static str, c_name: &'static str, position: u32, width: u32) -> BitField {
    BitField { name, c_name, position, width, sign: None }
}

/// Gives a bitfield its `signed`.
#[inline]
pub const fn signed(bits: BitField) -> BitField {
    BitField { sign: Some(Sign::Signed), ..bits }
}

/// Gives a bitfield its `unsigned`.
#[inline]
pub const fn unsigned(bits: BitField) -> BitField {
    BitField { sign: Some(Sign::Unsigned), ..bits }
}

/// Describes `T`, a struct of one field.
pub(crate) const fn struct_layout<T>(name: &'static str, fields: &'static [FieldLayout; 1]) -> StructLayout {
    StructLayout {
        name,
        c_name: name,
        size: size_of::<T>(),
        align: align_of::<T>(),
        is_union: false,
        fields,
        encoding: None,
        has_shader: false,
        is_kernel: false,
        has_repr_align: false,
        known_type: None,
    }
}

/// Describes a struct or union as the type of a field.
#[inline]
pub const fn struct_type(layout: &'static StructLayout) -> TypeLayout {
    TypeLayout {
        name: TypeName::Fixed(layout.name),
        size: layout.size,
        align: layout.align,
        kind: TypeKind::Struct(layout),
        role: Role::Plain,
    }
}

/// The shape of an array, which only this crate can construct.
#[inline]
pub const fn array_kind(element: &'static TypeLayout, len: usize) -> TypeKind {
    TypeKind::Array { element, len }
}

/// Describes `T`, a transparent wrapper of `inner`.
pub const fn newtype<T>(name: &'static str, inner: &'static TypeLayout) -> TypeLayout {
    assert!(size_of::<T>() == inner.size, "the newtype is larger than its field: it needs `#[repr(transparent)]`");
    TypeLayout { name: TypeName::Newtype(name), align: align_of::<T>(), ..*inner }
}

/// Describes a `host` field.
pub const fn host<T>() -> &'static TypeLayout {
    const { &TypeLayout::named_by_compiler::<T>(TypeKind::Marker) }
}
