//! `#[derive(NativeType)]`, for a fieldless enum.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DataEnum, DeriveInput, Fields};

use crate::attrs::Repr;
use crate::errors::Errors;
use crate::expand::header::{Header, allow_deprecated};
use crate::names::Stem;
use crate::tokens::{Repeated, call_at};

/// The impls, unless there are errors.
pub(crate) fn expand(
    input: &DeriveInput,
    data: &DataEnum,
    core: &Repeated,
    errors: &mut Errors,
) -> Option<TokenStream> {
    validate(input, data, errors);
    errors.is_empty().then(|| impls(input, data, core))
}

fn validate(input: &DeriveInput, data: &DataEnum, errors: &mut Errors) {
    let name = &input.ident;
    if !Repr::parse(&input.attrs).is_u32 {
        errors.on(name, format!("`{name}` needs `#[repr(u32)]`, the integer that every shader has: write that"));
    }
    if !input.generics.params.is_empty() {
        errors.on(&input.generics, "a shared enum is one list of numbers: remove its parameters");
    }
    if data.variants.is_empty() {
        errors.on(name, format!("a new struct is all zeros, so `{name}` needs a variant such as `None = 0`"));
    }
    for variant in &data.variants {
        if !matches!(variant.fields, Fields::Unit) {
            errors.on(&variant.fields, "a shared enum is only a number: move the variant's data to the struct");
        }
        for attr in variant.attrs.iter().filter(|attr| attr.path().is_ident("native")) {
            errors.on(attr, "a variant takes no attributes: remove this");
        }
    }
}

fn impls(input: &DeriveInput, data: &DataEnum, core: &Repeated) -> TokenStream {
    let header = Header::new(input, core, std::iter::empty());
    let (ident, name) = (&input.ident, Stem::of(&input.ident).text);
    let mut variants = Vec::new();
    for variant in &data.variants {
        variants.push(&variant.ident);
    }
    let items = quote! {
        const __TYPE: &'static #core::TypeLayout =
            &#core::__private::rust_enum::<Self>(#name, const { &#core::__private::enum_values([#(Self::#variants),*]) });
        fn __check_fields(__value: &mut Self) { match *__value { #(Self::#variants => {})* } }
    };
    let names = variants.iter().map(|variant| Stem::of(variant).text);
    let named_values = header.trait_impl(
        &quote!(#core::__private::NamedValues),
        &quote!(const NAMED_VALUES: &'static [(&'static ::core::primitive::str, Self)] = &[#((#names, Self::#variants)),*];
            fn number(self) -> ::core::primitive::i128 { self as ::core::primitive::i128 }),
    );
    let layout = quote!(<#ident as #core::NativeType>::__TYPE);
    let check = call_at(core, ident.span(), &quote!(check_zero_variant), &layout);
    let lints = allow_deprecated(input);

    // SAFETY: the `match` proves that these are all the values. The check has the compiler read the bytes of each, which
    // fails if one is uninitialised, and finds one that is all zeros.
    let native_type = header.unsafe_impl("NativeType", &items);
    let no_padding = header.unsafe_impl("NoPadding", &TokenStream::new());
    let write_bytes = header.unsafe_impl("WriteBytes", &TokenStream::new());
    let simple = header.simple_impl();
    quote!(#native_type #simple #no_padding #write_bytes #named_values #lints const _: () = #check;)
}
