//! Collects errors, so that the user sees all of them at once.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;

#[derive(Default)]
pub(crate) struct Errors(Vec<syn::Error>);

impl Errors {
    pub(crate) fn on(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.0.push(syn::Error::new_spanned(tokens, message));
    }

    pub(crate) fn at(&mut self, span: Span, message: impl Display) {
        self.0.push(syn::Error::new(span, message));
    }

    #[cfg(any(feature = "build-wgsl", feature = "build-spirv"))]
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn append_to(self, output: &mut TokenStream) {
        for error in self.0 {
            output.extend(error.into_compile_error());
        }
    }
}

/// syn's advice for an expression that it cannot parse is a feature, which only this crate could turn on.
pub(crate) fn reworded(error: syn::Error) -> syn::Error {
    if error.to_string().contains("\"full\"") {
        syn::Error::new(error.span(), "the derive cannot read this expression: put it in a named constant")
    } else {
        error
    }
}

/// The advice for a word that is not one of `known`: the nearest, or else all of them.
pub(crate) fn suggest(word: &str, known: &mut dyn Iterator<Item = &str>) -> String {
    let known = Vec::from_iter(known);
    match native_struct_names::probably_meant(word, &known) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("expected one of `{}`", known.join("`, `")),
    }
}
