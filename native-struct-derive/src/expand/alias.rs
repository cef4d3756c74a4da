//! The buffer alias.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::GenericParam;

use super::header::is_deprecation;
use crate::attrs::BufferAlias;
use crate::model::{Container, Field};
use crate::names::Stem;
use crate::tokens::mentions;

pub(super) fn buffer_alias(container: &Container<'_>) -> TokenStream {
    let (core, input) = (&container.core, container.input);
    let alias = match &container.attrs.buffer {
        _ if !container.has_accessors() || !container.fields.iter().all(Field::is_inline) => return TokenStream::new(),
        Some(BufferAlias::Omitted) => return TokenStream::new(),
        Some(BufferAlias::Named(name)) if *name == input.ident => return TokenStream::new(),
        Some(BufferAlias::Named(name)) => {
            let stem = Stem::of(name);
            stem.ident(&stem.text)
        }
        None => container.name.ident(&format!("{}Buffer", container.name.text)),
    };
    let (vis, name, arguments) = (&container.vis, &input.ident, input.generics.split_for_impl().1);
    let params = input.generics.params.iter().map(without_bounds);
    let allocator = allocator_param(container);
    let deprecation =
        input.attrs.iter().find(|attr| is_deprecation(attr)).map(|attr| quote!(#attr #[allow(deprecated)]));
    let doc = format!("An owned array of [`{}`].", container.name.text);
    quote!(#core::__private::alias__rename_with_buffer_or_omit_with_no_buffer! {
        #[doc = #doc]
        #deprecation
        #vis type #alias<#(#params,)* #allocator = #core::Heap> = #core::StructBuffer<#name #arguments, #allocator>
    })
}

/// An alias does not enforce bounds, and the compiler warns about them.
fn without_bounds(param: &GenericParam) -> TokenStream {
    match param {
        GenericParam::Lifetime(param) => param.lifetime.to_token_stream(),
        GenericParam::Type(param) => {
            let (name, default) = (&param.ident, param.default.as_ref().map(|(_, ty)| quote!(= #ty)));
            quote!(#name #default)
        }
        GenericParam::Const(param) => param.to_token_stream(),
    }
}

/// `A`, unless the struct or its generics use that name.
fn allocator_param(container: &Container<'_>) -> Ident {
    let input = container.input;
    let mut name = "A".to_owned();
    while input.ident == name || mentions(input.generics.to_token_stream(), &|ident| *ident == name) {
        name.push('A');
    }
    Ident::new(&name, Span::call_site())
}
