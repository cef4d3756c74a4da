//! The rules for `next` and `extends`.

use proc_macro2::Span;

use crate::errors::Errors;
use crate::model::{Container, Field};
use crate::shape::Spelled;

pub(super) fn check(container: &Container<'_>, errors: &mut Errors) {
    let mut links = container.fields.iter().filter_map(|field| Some((field, field.attrs.next?)));
    let Some((link, span)) = links.next() else {
        if let Some(root) = container.attrs.extends.first() {
            errors.on(root, "a struct joins a chain by its link: add `#[native(next)]` to that field, often `p_next`");
        }
        return;
    };
    can_be_a_link(container, link, span, errors);
    for (_, span) in links {
        errors.at(span, format!("`{}` is the link already, and a struct has one: remove this `next`", link.name.text));
    }
}

fn can_be_a_link(container: &Container<'_>, field: &Field<'_>, span: Span, errors: &mut Errors) {
    let message = if container.is_union {
        "another member would overwrite the link: put `next` in a struct that holds the union"
    } else if container.is_packed() {
        "C follows a link as an aligned pointer: remove `packed`"
    } else if container.attrs.encode.is_some() {
        "a chain passes Rust's own bytes to C, but `encode` says that they are not the struct's layout: remove one"
    } else if !matches!(field.shape, Spelled::RawPointer | Spelled::Borrow(_) | Spelled::Other) {
        "`next` goes on a pointer: write `*const c_void`, `*mut c_void`, `Ptr<'a, c_void>` or `PtrMut<'a, c_void>`"
    } else if field.attrs.count.is_some() {
        "a link points to one struct, so it has no count: remove `len` or `byte_len`"
    } else {
        return;
    };
    errors.at(span, message);
}
