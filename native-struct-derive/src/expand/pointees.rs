//! Lets `CHeader` learn the types behind a struct's pointers.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Type, TypeParam};

use super::header::Header;
use crate::shape::{Spelled, innermost};
use crate::shared_types::distinct;
use crate::tokens::mentions_value_param;

/// `NativeType::__walk_fields`, for fields of these types.
///
/// There is none unless core has `verify-c`, so that no other build pays for it.
pub(crate) fn walk_fields<'a>(header: &Header<'_>, types: impl Iterator<Item = &'a Type>) -> TokenStream {
    if !cfg!(feature = "pointees") {
        return TokenStream::new();
    }
    let is_number = |ty| matches!(Spelled::of(innermost(ty)), Spelled::Integer { .. } | Spelled::Float | Spelled::Bool);
    let candidates: Vec<_> = types.filter(|ty| !is_number(ty)).collect();
    let each_once = distinct(&candidates).into_iter().map(|(ty, _)| ty);
    let (generic, concrete): (Vec<_>, Vec<_>) = each_once.partition(|ty| mentions_value_param(ty, header.params));

    let mut lists = TokenStream::new();
    for (is_generic, types) in [(false, concrete), (true, generic)] {
        if !types.is_empty() {
            lists.extend(quote!(#is_generic [#(#types),*]));
        }
    }
    let core = header.core;
    quote!(#core::__private::walk_fields! { #lists })
}

/// The impl through which a walk finds the arguments of a generic type, which that type's own walk cannot see.
pub(crate) fn compound(header: &Header<'_>, mut predicates: TokenStream) -> TokenStream {
    if !cfg!(feature = "pointees") || header.params.type_params().next().is_none() {
        return TokenStream::new();
    }
    let (core, mut parts) = (header.core, quote!(__Rest));
    for TypeParam { ident, .. } in header.params.type_params() {
        parts = quote!((#ident, #parts));
        predicates.extend(quote!(#ident: ::core::marker::Sized,));
    }
    let items = quote!(type Native = Self; type Parts<__Rest> = #parts;);
    let compound = header.trait_impl_where(&quote!(#core::__private::Compound), &predicates, &items);
    quote!(#core::__private::walk_fields! { @item #compound })
}

/// `NativeType::__walk_fields` of an encoded struct, which is that of `Described`.
pub(super) fn walk_described_fields(header: &Header<'_>) -> TokenStream {
    if !cfg!(feature = "pointees") {
        return TokenStream::new();
    }
    let core = header.core;
    let body = quote!(<Self as #core::Described>::__walk_fields(__listener));
    quote!(#core::__private::walk_fields! { @item fn __walk_fields(__listener: #core::__private::Listener<'_>) { #body } })
}
