//! `VertexLayout`, whose attributes the core crate works out from the descriptor.

use proc_macro2::TokenStream;
use quote::quote;

use super::header::{Header, allow_deprecated};
use crate::model::Container;
use crate::tokens::{call_at, has_value_params, static_type};

pub(super) fn impls(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let (core, input) = (&container.core, container.input);
    let Some(span) = container.attrs.vertex else { return TokenStream::new() };
    let mut output = header.trait_impl(&quote!(#core::VertexLayout), &TokenStream::new());
    // With parameters, the same check runs where the attributes are used.
    if !has_value_params(&input.generics) {
        let (lints, ty) = (allow_deprecated(input), static_type(input));
        let check = call_at(core, span, &quote!(check_vertex), &quote!(<#ty as #core::Described>::__STRUCT));
        output.extend(quote!(#lints const _: () = #check;));
    }
    output
}

pub(super) fn stand_in(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let core = &container.core;
    if container.attrs.vertex.is_none() {
        return TokenStream::new();
    }
    let attributes = quote!(const VERTEX_ATTRIBUTES: &'static [#core::VertexAttribute] = &[];);
    header.trait_impl(&quote!(#core::VertexLayout), &attributes)
}
