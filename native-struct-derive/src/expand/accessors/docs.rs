//! The documentation of each accessor.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Meta;

use crate::accessor::{Accessor, Role, View};
use crate::model::Container;

pub(super) fn docs(container: &Container<'_>, accessor: &Accessor<'_>) -> TokenStream {
    let sections = sections(container, accessor);
    let carries_field_docs = matches!(accessor.role, Role::Get) && !matches!(accessor.view, View::Bits(_));
    let attrs = if carries_field_docs { &accessor.field.syntax.attrs[..] } else { &[] };
    let mut field_docs =
        attrs.iter().filter(|attr| matches!(attr.meta, Meta::NameValue(_)) && attr.path().is_ident("doc")).peekable();
    if field_docs.peek().is_none() {
        let text = summary(accessor) + sections;
        return quote!(#[doc = #text]);
    }
    let sections = (!sections.is_empty()).then(|| quote!(#[doc = #sections]));
    quote!(#(#field_docs)* #sections)
}

fn summary(accessor: &Accessor<'_>) -> String {
    let (before, after) = match (accessor.role, accessor.view) {
        (Role::Offset, _) => ("The offset of `", "` in bytes."),
        (Role::Get, View::Filled { .. }) => ("Returns the filled part of `", "`."),
        (Role::Get, _) => ("Returns `", "`."),
        (Role::GetMut, _) => ("Borrows `", "` mutably."),
        (Role::Set, View::Slice(_)) => ("Sets `", "` and its count."),
        (Role::Set, _) => ("Sets `", "`."),
        (Role::With, View::Slice(_)) => ("Returns a copy with `", "` and its count set."),
        (Role::With, _) => ("Returns a copy with `", "` set."),
        (Role::GetAt { .. }, _) => ("Returns one element of `", "`."),
        (Role::SetAt { .. }, _) => ("Sets one element of `", "`."),
    };
    [before, &accessor.stem.text, after].concat()
}

fn sections(container: &Container<'_>, accessor: &Accessor<'_>) -> &'static str {
    match (accessor.role, accessor.view) {
        (Role::Get | Role::GetMut | Role::GetAt { .. } | Role::SetAt { .. }, _) if container.is_union => {
            "\n\n# Safety\n\nThe union must hold a valid value of this member."
        }
        (Role::GetAt { .. } | Role::SetAt { .. }, _) => "\n\n# Panics\n\nIf `index` is out of range.",
        (Role::Get | Role::GetMut, View::Slice(borrow)) if borrow.is_mut => {
            "\n\n# Safety\n\nUnless the pointer is null, the count must not exceed the slice that it points to, and \
             no copy of the pointer may be used while the result lives."
        }
        (Role::Get, View::Slice(_)) => {
            "\n\n# Safety\n\nUnless the pointer is null, the count must not exceed the slice that it points to."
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
