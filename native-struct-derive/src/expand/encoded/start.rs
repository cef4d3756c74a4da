//! How a value is made before the GPU's numbers are read into it, and `Default`, which is that value.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::native::described_types;
use crate::expand::bounds::Bounded;
use crate::expand::defaults;
use crate::expand::header::Header;
use crate::model::{Container, Field};

pub(super) fn impls(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let (core, generics) = (&container.core, &container.input.generics);
    let (mut conditions, mut statements, mut guards) = (Vec::new(), TokenStream::new(), Vec::new());
    for (index, field) in container.fields.iter().enumerate() {
        if let Some((condition, statement)) = start_field(container, index, field) {
            let guard = format_ident!("__owned_{index}");
            statements.extend(quote!(let #guard = { #statement };));
            conditions.push(condition);
            guards.push(guard);
        }
    }
    let hosts = container.fields.iter().filter(|field| field.attrs.host.is_some() && field.attrs.default.is_none());
    let mut predicates =
        Bounded::new(&Vec::from_iter(hosts.map(Field::ty)), generics).by(&quote!(::core::default::Default));
    predicates.extend(Bounded::new(&described_types(container), generics).by(&quote!(#core::__private::Startable)));
    let items = quote! {
        const __NEEDS_START: ::core::primitive::bool = #core::__private::any(&[#(#conditions),*]);
        #[inline]
        unsafe fn __start(__at: *mut Self) { #statements ::core::mem::forget((#(#guards,)*)); }
    };
    // SAFETY: each `host` field and `Vec` is given a value, each `Described` field is started, and zeros are valid for
    // the rest, which are `NativeType`s. Each write stays in one field, and has a guard until all are done.
    let mut output = header.unsafe_impl_of(&quote!(#core::__private::Startable), &predicates, &items);
    output.extend(default_impl(container, header));
    output
}

pub(super) fn stand_in(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let core = &container.core;
    let items = quote!(
        const __NEEDS_START: ::core::primitive::bool = false;
        unsafe fn __start(_: *mut Self) {}
    );
    let mut output = header.unsafe_impl_of(&quote!(#core::__private::Startable), &TokenStream::new(), &items);
    output.extend(default_impl(container, header));
    output
}

/// Whether the field needs to be started, and the statements that do it. No code of the user's runs in an `unsafe` block.
fn start_field(container: &Container<'_>, index: usize, field: &Field<'_>) -> Option<(TokenStream, TokenStream)> {
    let (core, ident, ty) = (&container.core, field.ident, field.ty());
    let put = |value| {
        let put = quote!(unsafe { #core::__private::Owned::put(&raw mut (*__at).#ident, __value) });
        Some((quote!(true), quote!(let __value = #value; #put)))
    };
    let via = match (field.vec_element, field.attrs.host, &field.attrs.default) {
        (Some(element), ..) => return put(quote!(#core::__private::Vec::<#element>::new())),
        (_, Some(_), Some(_)) => return put(defaults::constant_of(index)),
        (_, Some(_), None) => return put(quote!(<#ty as ::core::default::Default>::default())),
        (_, None, Some(default)) => {
            return Some((quote!(true), defaults::write(container, index, field, &default.value)));
        }
        _ if container.is_described(field) => quote!(#ty),
        _ if field.is_opaque() => quote!(#core::__private::AsNative<#ty>),
        _ => return None,
    };
    let start =
        quote!(let __start = #core::__private::Owned::start::<#via>; unsafe { __start(&raw mut (*__at).#ident) });
    Some((quote!(<#via as #core::__private::Startable>::__NEEDS_START), start))
}

fn default_impl(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    if !defaults::implements_default(container) {
        return TokenStream::new();
    }
    let core = &container.core;
    let items = quote!(#[inline] fn default() -> Self { #core::__private::started() });
    let is_startable = quote!(for<'__native> Self: #core::__private::Startable,);
    header.trait_impl_where(&quote!(::core::default::Default), &is_startable, &items)
}
