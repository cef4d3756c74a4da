//! The limit on nesting, which keeps every check within the stack that rustc gives a constant.

use crate::model::layout::{StructLayout, TypeKind, TypeLayout};
use crate::text::Message;

/// rustc allows 128 frames, and a check takes two for each struct or array.
const MAX_DEPTH: usize = 48;

/// Panics if structs and arrays lie within each other over `MAX_DEPTH` deep, counting `layout` itself.
#[inline]
#[track_caller]
pub(super) const fn check_depth(layout: &StructLayout) {
    if !fields_fit(layout, MAX_DEPTH - 1) {
        let mut message = Message::new();
        message.text("`").text(layout.name).text("` nests structs and arrays over ").number(MAX_DEPTH);
        message.text(" deep, which is the limit: move the fields of some nested structs into their holders").panic()
    }
}

#[inline]
const fn fields_fit(layout: &StructLayout, levels: usize) -> bool {
    let mut rest = layout.fields;
    while let [field, tail @ ..] = rest
        && fits(field.ty, levels)
    {
        rest = tail;
    }
    rest.is_empty()
}

#[inline]
const fn fits(ty: &TypeLayout, levels: usize) -> bool {
    match ty.kind {
        TypeKind::Struct(layout) => levels > 0 && fields_fit(layout, levels - 1),
        TypeKind::Array { element, .. } => levels > 0 && fits(element, levels - 1),
        _ => true,
    }
}
