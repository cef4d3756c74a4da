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
    pub(crate) fn new(types: &[&Type], generics: &Generics) -> Self {
        let types = distinct(types);
        let mut bounded = Vec::new();
        if generics.lifetimes().next().is_none() {
            for (ty, _) in &types {
                bounded.push(quote!(for<'__native> #ty));
            }
            return Self(bounded);
        }
        // The compiler cannot choose between predicates that differ only in lifetimes, so those become one that
        // holds for all lifetimes.
        let mut texts = Vec::new();
        for (ty, _) in &types {
            let general = for_all_lifetimes(ty, generics);
            texts.push(general.to_string());
            bounded.push(general);
        }
        for (index, (ty, _)) in types.iter().enumerate() {
            let has_twin = texts[..index].contains(&texts[index]) || texts[index + 1..].contains(&texts[index]);
            if !has_twin {
                bounded[index] = quote!(for<'__native> #ty);
            }
        }
        Self(bounded)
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
