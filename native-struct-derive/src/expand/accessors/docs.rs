//! The documentation of the accessors that are not plain.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Meta};

use crate::accessor::{Accessor, Role, View};
use crate::model::{Container, Field};
use crate::names::joined;
use crate::shape::literal_len;

const UNION_SAFETY: &str = "\n\n# Safety\n\nThe union must hold a valid value of this member.";

pub(super) fn docs(container: &Container<'_>, accessor: &Accessor<'_>) -> TokenStream {
    let text = joined(summary(accessor), sections(container, accessor), "");
    if matches!(accessor.role, Role::Get) && !matches!(accessor.view, View::Bits(_)) {
        let (field_docs, text) = (field_docs(accessor.field), joined("\n", &text, ""));
        quote!(#(#field_docs)* #[doc = #text])
    } else {
        quote!(#[doc = #text])
    }
}

pub(super) fn field_docs<'a>(field: &Field<'a>) -> impl Iterator<Item = &'a Attribute> {
    field.syntax.attrs.iter().filter(|attr| matches!(attr.meta, Meta::NameValue(_)) && attr.path().is_ident("doc"))
}

fn summary(accessor: &Accessor<'_>) -> &'static str {
    match (accessor.role, accessor.view) {
        (Role::Get, View::Filled { .. }) if literal_len(accessor.field.ty()) == Some(0) => {
            "Returns an empty slice, since the elements are not in the struct. To reach them, mark the field \
             `#[native(tail)]`, and use `TailBox` or `WithTail`."
        }
        (Role::Get, View::Filled { .. }) => "Returns the part of the array that its count says is filled.",
        (Role::Get, _) => "Returns the field.",
        (Role::GetAt { .. }, _) => "Returns one element.\n\n# Panics\n\nIf the index is out of range.",
        (Role::SetAt { .. }, _) => "Sets one element.\n\n# Panics\n\nIf the index is out of range.",
        (Role::GetMut, _) => "Borrows the field mutably.",
        (Role::Set, View::Slice(_)) => "Sets the pointer and its count.",
        (Role::With, View::Slice(_)) => "Returns a copy with the pointer and its count set.",
        (Role::With, _) => "Returns a copy with the field set.",
        _ => "Sets the field.",
    }
}

fn sections(container: &Container<'_>, accessor: &Accessor<'_>) -> &'static str {
    match (accessor.role, accessor.view) {
        (Role::Get | Role::GetMut | Role::GetAt { .. } | Role::SetAt { .. }, _) if container.is_union => UNION_SAFETY,
        (Role::Get | Role::GetMut, View::Slice(borrow)) if borrow.is_mut => {
            "\n\n# Safety\n\nUnless the pointer is null, it must point to as many valid elements as the count says, and \
             no copy of the pointer may be used while the result lives."
        }
        (Role::Get, View::Slice(_)) => {
            "\n\n# Safety\n\nUnless the pointer is null, it must point to as many valid elements as the count says."
        }
        (Role::Set | Role::With, View::Slice(_)) => {
            "\n\n# Panics\n\nIf the count cannot hold the length, or a pointer that shares the count has another."
        }
        (Role::Set | Role::With, View::Bits(_)) => "\n\n# Panics\n\nIf the value is too wide for the bitfield.",
        (Role::Get, View::Text { .. }) => "\n\n# Errors\n\nIf the array holds no NUL.",
        (Role::Set | Role::With, View::Text { .. }) => "\n\n# Errors\n\nIf the string and its NUL do not fit.",
        _ => "",
    }
}
