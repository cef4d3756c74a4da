//! The conditions on which a full check is skipped. Base's `check/shortcut.rs` decides them.

use proc_macro2::TokenStream;
use quote::quote;

use super::descriptor::{Constant, TypePaths};
use super::offset::Offset;
use crate::model::{Container, Field};
use crate::shape::named_length_level;
use crate::tokens::{Repeated, at_static, static_type};

/// A block that runs the statements of `check` unless `is_right` holds.
pub(crate) fn unless(is_right: Option<TokenStream>, check: &TokenStream) -> TokenStream {
    match is_right {
        Some(is_right) => quote!(if #is_right {} else { #check }),
        None => quote!({ #check }),
    }
}

/// The fields that the other side may see, if a check would read no more of them than their names, types and offsets.
/// Those that start with `_` are then padding for certain.
pub(crate) fn fields<'a>(container: &'a Container<'a>) -> Option<Vec<&'a Field<'a>>> {
    let mut fields = Vec::new();
    for field in container.fields.iter().filter(|field| field.attrs.host.is_none()) {
        let attrs = &field.attrs;
        let is_retyped = attrs.declared_as.is_some() || attrs.proxy.is_some();
        let is_marked = attrs.hint.is_some() || attrs.declared.is_some() || attrs.bits.is_some();
        let may_be_data = field.name.is_padding() && !native_struct_names::is_padding(&field.name.text);
        if is_retyped || is_marked || may_be_data || attrs.tail.is_some() || field.vec_element.is_some() {
            return None;
        }
        fields.push(field);
    }
    (!container.is_union && container.input.generics.params.is_empty()).then_some(fields)
}

/// The condition on which a plain struct surely has the layout of the rule, or an encoded one can surely be given it.
pub(super) fn by_rule(container: &Container<'_>, rule: &str) -> Option<TokenStream> {
    let mut members = fields(container)?;
    members.retain(|field| !field.name.is_padding());
    let needs_reading = members.iter().any(|field| named_length_level(field.ty()).is_some());
    if members.is_empty() || needs_reading {
        return None;
    }
    let (core, ty, types) = (&container.core, static_type(container.input), summaries(container, &members));
    if container.attrs.encode.is_some() {
        return Some(quote!(#core::__private::fits_rule(#rule, #types)));
    }
    let offsets = offsets(container, &members);
    Some(quote!(#core::__private::follows_rule(#rule, #types, #offsets, ::core::mem::size_of::<#ty>())))
}

/// An array of the `Summary` of each field's type.
pub(crate) fn summaries(container: &Container<'_>, fields: &[&Field<'_>]) -> TokenStream {
    let paths = TypePaths::new(container, Constant::Summary);
    let types = fields.iter().map(|field| paths.of(field));
    at_static(quote!([#(#types),*]), container.input)
}

/// An array of the fields' offsets.
pub(crate) fn offsets(container: &Container<'_>, fields: &[&Field<'_>]) -> TokenStream {
    let owner = Repeated::new(static_type(container.input));
    let offsets = fields.iter().map(|field| Offset { container, owner: &owner, field });
    quote!([#(#offsets),*])
}
