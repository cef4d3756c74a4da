//! The rules for the fields that only an encoded struct may have: `host` fields, and a `Vec`.

use super::field::count_names_an_integer;
use super::types::field_type;
use crate::errors::Errors;
use crate::model::{Container, Field};

pub(super) fn check(container: &Container<'_>, errors: &mut Errors) {
    for (index, field) in container.fields.iter().enumerate().filter(|(_, field)| !field.is_inline()) {
        if let Some(span) = field.attrs.host.filter(|_| container.attrs.encode.is_none()) {
            errors.at(
                span,
                "only `encode` leaves a field out of the GPU's bytes: add it to the struct, or remove `host`",
            );
        }
        if let Some(element) = field.vec_element {
            field_type(element, errors);
            let is_last = container.fields[index + 1..].iter().all(|later| later.attrs.host.is_some());
            vec_is_the_runtime_array(container, field, is_last, errors);
        }
        has_no_idle_attribute(field, errors);
    }
    if let (Some(tail), false) =
        (container.fields.iter().find_map(|field| field.attrs.tail), container.items().is_none())
    {
        errors.at(tail, "a `Vec` is the run-time array already: remove `tail`");
    }
}

fn vec_is_the_runtime_array(container: &Container<'_>, field: &Field<'_>, is_last: bool, errors: &mut Errors) {
    let message = if !is_last {
        "a `Vec` is the run-time array, which comes last: move it to the end, or mark it `#[native(host)]`"
    } else if container.attrs.vertex.is_some() {
        "every vertex has one size, so it cannot end in a `Vec`: mark it `#[native(host)]`, or remove `vertex`"
    } else if container.is_packed() {
        "a packed struct cannot lend its `Vec`: remove `packed`, which `encode` does not need"
    } else if field.name.is_padding() {
        "a field whose name starts with `_` is padding, not an array: rename it, or mark it `#[native(host)]`"
    } else {
        if let Some(count) = &field.attrs.count {
            count_names_an_integer(container, field, &count.value, errors);
        }
        return;
    };
    errors.on(field.ident, message);
}

fn has_no_idle_attribute(field: &Field<'_>, errors: &mut Errors) {
    let attrs = &field.attrs;
    let on_either = [
        attrs.bits.as_ref().map(|attr| attr.span),
        attrs.declared_as.as_ref().map(|attr| attr.span),
        attrs.proxy.as_ref().map(|attr| attr.span),
        attrs.location.as_ref().map(|attr| attr.span),
        attrs.name.as_ref().map(|name| name.span()),
        attrs.format.as_ref().map(|attr| attr.span),
        attrs.id.as_ref().map(|attr| attr.span),
        attrs.cstr,
        attrs.declared,
        attrs.normalized,
    ];
    let (on_this, what) = match attrs.host {
        Some(_) => (
            [attrs.count.as_ref().map(|it| it.span), attrs.hint.as_ref().map(|it| it.span), attrs.tail],
            "a `host` field",
        ),
        None => ([attrs.default.as_ref().map(|attr| attr.span), None, None], "a `Vec`"),
    };
    for span in on_either.into_iter().chain(on_this).flatten() {
        errors.at(span, format!("this does not apply to {what}: remove it"));
    }
}
