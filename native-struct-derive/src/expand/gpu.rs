//! What `encode` and `tail` add to a struct.

use proc_macro2::TokenStream;
use quote::quote;

use super::header::Header;
use crate::attrs::Encode;
use crate::model::Container;
use crate::shader::Shaders;
use crate::tokens::call_at;

/// The statements that give `__description`, a `&mut Description`, its encoding.
pub(super) fn describe(container: &Container<'_>, _shaders: &Shaders) -> TokenStream {
    let core = &container.core;
    match container.attrs.encode.as_ref().map(|attr| &attr.value) {
        Some(Encode::ByRule(rule)) => {
            let name = rule.to_string();
            let rule = call_at(core, rule.span(), &quote!(rule_named), &quote!(#name));
            quote!(__description.encode(#core::__private::Encoding::Rule(#rule));)
        }
        Some(Encode::ByShader) | None => TokenStream::new(),
    }
}

/// The impls and checks of a struct that has `encode` or a tail.
pub(super) fn impls(_container: &Container<'_>, _header: &Header<'_>, _shaders: &Shaders) -> TokenStream {
    TokenStream::new()
}
