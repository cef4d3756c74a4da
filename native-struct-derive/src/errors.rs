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
    let word = word.to_lowercase();
    let (mut nearest, mut all) = (None, String::new());
    for name in known {
        let distance = edit_distance(&word, &name.to_lowercase());
        if nearest.is_none_or(|(least, _)| distance < least) {
            nearest = Some((distance, name));
        }
        all += &format!("{}`{name}`", if all.is_empty() { "" } else { ", " });
    }
    match nearest {
        Some((distance, name)) if distance <= word.chars().count().div_ceil(3) => format!("did you mean `{name}`?"),
        _ => format!("expected one of {all}"),
    }
}

fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..to.chars().count() + 1).collect();
    for (i, a) in from.chars().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, b) in to.chars().enumerate() {
            let cost = (diagonal + usize::from(a != b)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], cost);
        }
    }
    row[row.len() - 1]
}
