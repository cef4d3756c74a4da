//! Describes an encoded struct's GPU bytes as if they were a plain struct's, for the comparison with C.

use std::boxed::Box;
use std::vec::Vec;

use crate::__private::internals::{
    Placed, PlacedFields, Placement, Role, Shape, TypeName, array_kind, field, struct_type,
};
use crate::{Bool32, FieldLayout, NativeType, Scalar, StructLayout, TypeKind, TypeLayout};

/// `layout` itself if the struct is plain. For an encoded one it is a new descriptor, which is leaked.
///
/// Skipped fields are left out. An element whose stride is over its size becomes a `Padded` of that stride, unless it
/// is a vector or a struct, which just takes the stride as its size.
pub(super) fn gpu_layout(layout: &StructLayout) -> &StructLayout {
    if layout.encoding.is_none() {
        return layout;
    }
    let ty = leak(struct_type(leak(*layout)));
    let placed = Placed::of(ty);
    match describe(placed, placed.stride()).kind {
        TypeKind::Struct(layout) => layout,
        _ => unreachable!("a struct is described as a struct"),
    }
}

/// As [`gpu_layout`], for the type at a device address. Arrays of encoded structs have their GPU stride.
#[cfg(feature = "verify-c")]
pub(super) fn gpu_type(ty: TypeLayout) -> TypeLayout {
    match ty.kind {
        TypeKind::Struct(layout) if layout.encoding.is_some() => struct_type(gpu_layout(layout)),
        TypeKind::Array { element, len, .. } if matches!(ty.role, Role::Plain) => {
            let element = leak(gpu_type(*element));
            TypeLayout { size: element.size * len, kind: array_kind(element, len), ..ty }
        }
        _ => ty,
    }
}

/// The descriptor of `placed`, which takes `size` bytes.
fn describe(placed: Placed, size: usize) -> &'static TypeLayout {
    let placed = placed.unpadded();
    let ty = TypeLayout { size, align: alignment(placed), ..*placed.ty };
    if let Some(members) = placed.members() {
        let fields = fields(members).leak();
        let layout = StructLayout { size, align: ty.align, fields, encoding: None, ..*members.layout };
        return leak(TypeLayout { kind: TypeKind::Struct(leak(layout)), ..ty });
    }
    if let Some(element) = placed.element() {
        let kind = array_kind(describe(element.placed, element.stride), element.len);
        return leak(TypeLayout { kind, ..ty });
    }
    let scalar = match (placed.shape(), placed.ty.kind) {
        (Shape::Scalar, TypeKind::Scalar(Scalar::Bool)) if placed.size() == size_of::<Bool32>() => Bool32::__TYPE,
        _ => placed.ty,
    };
    if scalar.size == size { scalar } else { padded(scalar, size) }
}

fn fields(mut members: PlacedFields) -> Vec<FieldLayout> {
    let mut fields: Vec<_> = core::iter::from_fn(|| members.next())
        .map(|member| {
            let ty = describe(member.placed, member.placed.size());
            FieldLayout { offset: member.offset, ty, is_data: !member.is_padding, ..*member.field }
        })
        .collect();
    fields.sort_by_key(|field| field.offset);
    fields
}

fn padded(inner: &'static TypeLayout, size: usize) -> &'static TypeLayout {
    let (name, fields) = ("Padded", Vec::from([field("0", 0, inner)]).leak());
    let layout = StructLayout {
        name,
        c_name: name,
        size,
        align: inner.align,
        is_union: false,
        fields,
        encoding: None,
        has_shader: false,
        is_kernel: false,
        has_repr_align: false,
        known_type: None,
    };
    leak(TypeLayout { name: TypeName::Generic(name, inner), role: Role::Padded(inner), ..struct_type(leak(layout)) })
}

/// A shader states no alignments, so there it is Rust's.
fn alignment(placed: Placed) -> usize {
    match placed.by {
        Placement::Rule(rule) => rule.footprint(placed.ty, placed.hint).align,
        Placement::Rust | Placement::Shader(_) => placed.ty.align,
    }
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}
