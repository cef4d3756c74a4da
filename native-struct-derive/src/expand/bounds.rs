//! The predicates that ask a trait of the fields' types.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Generics, Lifetime, Type};

use crate::shared_types::distinct;
use crate::tokens::map_lifetimes;

/// Some types, each with its `for<…>` binder, ready to be bounded.
///
/// A false predicate without parameters is an error where it is written. The binder defers that to the use.
pub(crate) struct Bounded(Vec<TokenStream>);

impl Bounded {
    pub(crate) fn new<'a>(types: impl Iterator<Item = &'a Type>, generics: &Generics) -> Self {
        let types = distinct(types).into_iter().map(|(ty, _)| ty);
        if generics.lifetimes().next().is_none() {
            return Self(types.map(|ty| quote!(for<'__native> #ty)).collect());
        }
        // The compiler cannot choose between predicates that differ only in lifetimes, so those become one that
        // holds for all lifetimes.
        let types: Vec<_> = types.map(|ty| (ty, for_all_lifetimes(ty, generics))).collect();
        let texts: Vec<_> = types.iter().map(|(_, general)| general.to_string()).collect();
        let has_twin = |text: &String| texts.iter().filter(|other| *other == text).count() > 1;
        let bounded = types.into_iter().zip(&texts);
        Self(
            bounded
                .map(|((ty, general), text)| if has_twin(text) { general } else { quote!(for<'__native> #ty) })
                .collect(),
        )
    }

    /// A predicate for each type, each with its comma.
    pub(crate) fn by(&self, bound: &TokenStream) -> TokenStream {
        let types = &self.0;
        quote!(#(#types: #bound,)*)
    }
}

fn for_all_lifetimes(ty: &Type, generics: &Generics) -> TokenStream {
    let mut binders = vec![Lifetime::new("'__native", Span::call_site())];
    let ty = map_lifetimes(ty.to_token_stream(), &mut |lifetime: Ident| {
        if lifetime != "static" && !generics.lifetimes().any(|param| param.lifetime.ident == lifetime) {
            return lifetime;
        }
        let binder = Lifetime::new(&format!("'__native{}", binders.len()), Span::call_site());
        binders.push(binder.clone());
        binder.ident
    });
    quote!(for<#(#binders),*> #ty)
}
