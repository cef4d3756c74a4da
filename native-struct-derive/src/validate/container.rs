//! The rules for the struct as a whole.

use proc_macro2::Span;
use syn::{Data, Fields};

use super::types::USE_NATIVE_ENUM;
use crate::attrs::BufferAlias;
use crate::errors::Errors;
use crate::model::Container;
use crate::tokens::has_value_params;

pub(super) fn check(container: &Container<'_>, errors: &mut Errors) {
    if has_named_fields(container, errors) {
        is_repr_c(container, errors);
    }
    assertions_can_run(container, errors);
    alias_has_its_own_name(container, errors);
    if !container.has_accessors() {
        asks_for_no_item(container, errors);
    }
    if container.is_union {
        sets_one_member_at_a_time(container, errors);
    }
}

fn has_named_fields(container: &Container<'_>, errors: &mut Errors) -> bool {
    match &container.input.data {
        _ if !container.fields.is_empty() => return true,
        Data::Enum(data) => errors.at(data.enum_token.span, USE_NATIVE_ENUM),
        Data::Struct(syn::DataStruct { fields: Fields::Unnamed(fields), .. }) if !fields.unnamed.is_empty() => {
            errors.on(
                fields,
                "accessors need field names: write `{ name: Type }`, or for a handle or flags use \
                 `#[derive(NativeType)]` with `#[repr(transparent)]`",
            );
        }
        _ => errors.on(&container.input.ident, "C has no empty structs: add a field"),
    }
    false
}

fn is_repr_c(container: &Container<'_>, errors: &mut Errors) {
    if let Some(span) = container.repr.transparent {
        errors.at(span, "`NativeStruct` needs `#[repr(C)]`: write that, or derive `NativeType` for a newtype");
    } else if !container.repr.is_c && (container.attrs.encode.is_none() || container.tail().is_some()) {
        let message = format!("add `#[repr(C)]` to `{}`: without it Rust chooses the layout", container.name.text);
        errors.on(&container.input.ident, message);
    }
}

fn assertions_can_run(container: &Container<'_>, errors: &mut Errors) {
    // Beside `encode` they are refused for another reason.
    if !has_value_params(&container.input.generics) || container.attrs.encode.is_some() {
        return;
    }
    let (name, attrs) = (&container.input.ident, &container.attrs);
    let mut refuse = |span: Option<Span>, part: &str| {
        if let Some(span) = span {
            let cause = format!("this assertion would never run, because `{name}` has type or const parameters");
            errors.at(span, format!("{cause}: write `assert_layout!({name}<…>, {part})` for each choice of arguments"));
        }
    };
    refuse(attrs.size.as_ref().map(|attr| attr.span), "size = …");
    refuse(attrs.align.as_ref().map(|attr| attr.span), "align = …");
    refuse(attrs.layout.as_ref().map(|attr| attr.span), "layout(…)");
    for field in &container.fields {
        refuse(field.attrs.offset.as_ref().map(|attr| attr.span), &format!("fields {{ {} = … }}", field.ident));
    }
}

fn alias_has_its_own_name(container: &Container<'_>, errors: &mut Errors) {
    if let Some(BufferAlias::Named(name)) = &container.attrs.buffer
        && *name == container.input.ident
    {
        errors.on(name, "the buffer alias needs a name other than the struct's");
    }
}

fn sets_one_member_at_a_time(container: &Container<'_>, errors: &mut Errors) {
    if let Some(span) = container.attrs.set_all {
        errors.at(span, "the members of a union overwrite each other: remove `set_all`");
    }
    for default in container.fields.iter().filter_map(|field| field.attrs.default.as_ref()).skip(1) {
        errors.at(default.span, "the members of a union overwrite each other: keep `default` on only one");
    }
}

fn asks_for_no_item(container: &Container<'_>, errors: &mut Errors) {
    if let Some(span) = container.attrs.set_all {
        errors.at(span, "`set_all` calls the setters, which `no_accessors` leaves out: remove one");
    }
    if let Some(BufferAlias::Named(name)) = &container.attrs.buffer {
        let ty = &container.input.ident;
        errors.on(name, format!("`no_accessors` leaves out the alias: write `type {name} = StructBuffer<{ty}>;`"));
    }
}
