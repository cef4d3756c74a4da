//! The default value: as a constant, in place, and as `Default`.
//!
//! The compiler evaluates each constant that a body names, just to lint it, unless that constant is generic. So whatever
//! may be huge is reached through a generic function, and costs nothing until it is used.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};

use super::header::Header;
use super::user_expr::UserExpr;
use crate::attrs::Expr;
use crate::model::{Container, Field};
use crate::shape::Spelled;
use crate::tokens::{has_value_params, trees};

/// Each declared default as a private constant, which keeps the user's expression out of all unsafe code.
pub(super) fn constants(container: &Container<'_>) -> TokenStream {
    let mut items = TokenStream::new();
    for (index, field) in container.fields.iter().enumerate() {
        let Some(default) = &field.attrs.default else { continue };
        let (name, ty, value) = (constant(index), field.ty(), UserExpr(container, &default.value));
        items.extend(quote!(const #name: #ty = #value;));
        if is_deferred(container, field, &default.value) {
            let getter = getter(index);
            items.extend(quote! {
                const fn #getter<'__native, __Deferred>() -> &'__native #ty where Self: '__native {
                    const { &Self::#name }
                }
            });
        }
    }
    items
}

fn constant(index: usize) -> Ident {
    format_ident!("__DEFAULT_{index}")
}

fn getter(index: usize) -> Ident {
    format_ident!("__default_{index}")
}

/// Whether the default may be huge, and is not generic already. The others are evaluated at `cargo check`, which shows a
/// mistake in one sooner.
fn is_deferred(container: &Container<'_>, field: &Field<'_>, Expr(value): &Expr) -> bool {
    let is_array = matches!(field.shape, Spelled::Array { .. });
    let is_list = matches!(&value[..], [TokenTree::Group(group)] if group.delimiter() == Delimiter::Bracket);
    !has_value_params(&container.input.generics) && field.is_inline() && (has_repetition(value) || is_array && !is_list)
}

/// Whether there is a `;`, as in `[0; N]`.
fn has_repetition(tokens: &[TokenTree]) -> bool {
    tokens.iter().any(|token| match token {
        TokenTree::Punct(punct) => punct.as_char() == ';',
        TokenTree::Group(group) => has_repetition(&trees(group.stream())),
        TokenTree::Ident(_) | TokenTree::Literal(_) => false,
    })
}

/// The items of `NativeType` that apply defaults, if the struct may have any.
pub(super) fn trait_items(container: &Container<'_>) -> TokenStream {
    let core = &container.core;
    let (mut conditions, mut assignments, mut writes) = (Vec::new(), Vec::new(), Vec::new());
    for (index, field) in container.fields.iter().enumerate() {
        let (ident, ty) = (field.ident, field.ty());
        if let Some(default) = &field.attrs.default {
            let value = value(container, index, field, &default.value);
            assignments.push(quote!(__value.#ident = #value;));
            writes.push(write(container, index, field, &default.value));
        } else if has_nested_defaults(container, field) {
            conditions.push(quote!(<#ty as #core::NativeType>::__HAS_DEFAULTS));
            // If the type is not native, the condition repeats the descriptor's error, and keeps the call from adding one.
            assignments.push(quote! {
                if <#ty as #core::NativeType>::__HAS_DEFAULTS {
                    __value.#ident = #core::__private::default_of::<#ty>();
                }
            });
            writes.push(quote! {
                let __write = <#ty as #core::NativeType>::__write_defaults;
                unsafe { __write(&raw mut (*__at).#ident) };
            });
        }
    }
    if writes.is_empty() {
        return TokenStream::new();
    }
    let has_own = conditions.len() < writes.len();
    let has_defaults = if has_own { quote!(true) } else { quote!(#core::__private::any(&[#(#conditions),*])) };
    // SAFETY: the caller of `__write_defaults` vouches for the whole struct, and each write stays in one field and
    // needs no alignment.
    quote! {
        const __HAS_DEFAULTS: ::core::primitive::bool = #has_defaults;
        const __DEFAULT: Self = {
            let mut __value = #core::__private::zeroed::<Self>();
            #(#assignments)*
            __value
        };
        #[inline]
        unsafe fn __write_defaults(__at: *mut Self) { #(#writes)* }
    }
}

/// The expression for a field's declared default.
fn value(container: &Container<'_>, index: usize, field: &Field<'_>, default: &Expr) -> TokenStream {
    let getter = getter(index);
    if is_deferred(container, field, default) { quote!(*Self::#getter::<()>()) } else { constant_of(index) }
}

pub(super) fn constant_of(index: usize) -> TokenStream {
    let constant = constant(index);
    quote!(Self::#constant)
}

/// The statements that copy a field's declared default into the struct at `__at`.
pub(super) fn write(container: &Container<'_>, index: usize, field: &Field<'_>, default: &Expr) -> TokenStream {
    let (core, ident, value) = (&container.core, field.ident, value(container, index, field, default));
    quote! {
        let __value = &#value;
        unsafe { #core::__private::write_default(&raw mut (*__at).#ident, __value) };
    }
}

/// The members of a union overlap, so it takes no default but the one that it declares.
fn has_nested_defaults(container: &Container<'_>, field: &Field<'_>) -> bool {
    !container.is_union && field.is_opaque()
}

pub(super) fn implements_default(container: &Container<'_>) -> bool {
    let is_implied = container.fields.iter().any(|field| field.attrs.default.is_some());
    container.attrs.default.unwrap_or(is_implied)
}

pub(super) fn default_impl(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let core = &container.core;
    if !implements_default(container) {
        return TokenStream::new();
    }
    header.trait_impl(
        &quote!(::core::default::Default),
        &quote! {
            #[inline]
            fn default() -> Self { <Self as #core::NativeStruct>::create() }
        },
    )
}
