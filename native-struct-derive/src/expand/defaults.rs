//! The fresh value: as a constant, in place, and as `Default`.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::UserExpr;
use super::header::Header;
use crate::model::{Container, Field};

/// Each declared default as a private constant, which keeps the user's expression out of all unsafe code.
pub(super) fn constants(container: &Container<'_>) -> TokenStream {
    let constants = container.fields.iter().enumerate().filter_map(|(index, field)| {
        let (name, ty, value) =
            (constant(index), field.ty(), UserExpr(container, &field.attrs.default.as_ref()?.value));
        Some(quote!(const #name: #ty = #value;))
    });
    constants.collect()
}

fn constant(index: usize) -> Ident {
    format_ident!("__DEFAULT_{index}")
}

/// The items of `NativeType` that apply defaults, if the struct may have any.
pub(super) fn trait_items(container: &Container<'_>) -> TokenStream {
    let core = &container.core;
    let (mut conditions, mut assignments, mut writes) = (Vec::new(), Vec::new(), Vec::new());
    for (index, field) in container.fields.iter().enumerate() {
        let (ident, ty) = (field.ident, field.ty());
        if field.attrs.default.is_some() {
            let constant = constant(index);
            conditions.push(quote!(true));
            assignments.push(quote!(value.#ident = Self::#constant;));
            writes.push(quote! {
                let value = &Self::#constant;
                unsafe { #core::__private::write_default(&raw mut (*at).#ident, value) };
            });
        } else if has_nested_defaults(container, field) {
            conditions.push(quote!(<#ty as #core::NativeType>::__HAS_DEFAULTS));
            assignments.push(quote!(value.#ident = <#ty as #core::NativeType>::__FRESH;));
            writes.push(quote! {
                let write = <#ty as #core::NativeType>::__write_defaults;
                unsafe { write(&raw mut (*at).#ident) };
            });
        }
    }
    if conditions.is_empty() {
        return TokenStream::new();
    }
    // SAFETY: the caller of `__write_defaults` vouches for the whole struct, and each write stays in one field and
    // needs no alignment.
    quote! {
        const __HAS_DEFAULTS: ::core::primitive::bool = #core::__private::any(&[#(#conditions),*]);
        const __FRESH: Self = {
            let mut value = #core::__private::zeroed::<Self>();
            #(#assignments)*
            value
        };
        #[inline]
        unsafe fn __write_defaults(at: *mut Self) { #(#writes)* }
    }
}

/// The members of a union overlap, so it takes no default but the one that it declares.
fn has_nested_defaults(container: &Container<'_>, field: &Field<'_>) -> bool {
    !container.is_union && field.is_opaque()
}

pub(super) fn default_impl(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    let core = &container.core;
    if !container.attrs.default.unwrap_or_else(|| container.fields.iter().any(|field| field.attrs.default.is_some())) {
        return TokenStream::new();
    }
    header.trait_impl(
        &quote!(::core::default::Default),
        &quote! {
            #[inline]
            fn default() -> Self { <Self as #core::NativeStruct>::DEFAULT }
        },
    )
}
