//! The `impl<…> Trait for Type<…> where …` that every generated impl starts with.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Attribute, Data, DeriveInput, Generics, Type};

use super::bounds::Bounded;
use crate::shape::{Spelled, innermost};
use crate::tokens::{Repeated, has_value_params, mentions, mentions_value_param};

pub(crate) struct Header<'a> {
    pub(crate) core: &'a Repeated,
    pub(crate) params: &'a Generics,
    /// `#[allow(deprecated)]`, only where it is needed: a user's `forbid` would refuse it.
    lints: Option<TokenStream>,
    generics: Repeated,
    self_type: Repeated,
    /// Predicates, each with its comma.
    bounds: TokenStream,
    /// A further predicate, for the impls of traits.
    if_copy: Option<TokenStream>,
}

impl<'a> Header<'a> {
    /// The header for a type whose fields have these types.
    pub(crate) fn new<'t>(input: &'a DeriveInput, core: &'a Repeated, types: impl Iterator<Item = &'t Type>) -> Self {
        let mut header = Self::of_any_ownership(input, core, types);
        header.bounds.extend(has_value_params(&input.generics).then(|| quote!(Self: ::core::marker::Copy,)));
        header
    }

    /// As [`new`](Self::new), for a type that need not be `Copy`.
    pub(crate) fn of_any_ownership<'t>(
        input: &'a DeriveInput,
        core: &'a Repeated,
        types: impl Iterator<Item = &'t Type>,
    ) -> Self {
        let mut header = Self::unbounded(input, core);
        if has_value_params(&input.generics) {
            let mut unknown = Vec::new();
            for ty in types.map(innermost) {
                if matches!(Spelled::of(ty), Spelled::Other) && mentions_value_param(ty, &input.generics) {
                    unknown.push(ty);
                }
            }
            header.bounds.extend(Bounded::new(&unknown, &input.generics).by(&quote!(#core::NativeType)));
        }
        header
    }

    /// The header for a type with errors, which need not even be `Copy`.
    pub(crate) fn stand_in(input: &'a DeriveInput, core: &'a Repeated) -> Self {
        let mut header = Self::unbounded(input, core);
        header.if_copy = Some(if_copy());
        header
    }

    pub(super) fn unbounded(input: &'a DeriveInput, core: &'a Repeated) -> Self {
        let name = &input.ident;
        let (generics, arguments, clause) = input.generics.split_for_impl();
        let bounds = clause.map_or_else(TokenStream::new, |clause| {
            let predicates = clause.predicates.iter();
            quote!(#(#predicates,)*)
        });
        Self {
            core,
            params: &input.generics,
            lints: allow_deprecated(input),
            generics: Repeated::new(generics.to_token_stream()),
            self_type: Repeated::new(quote!(#name #arguments)),
            bounds,
            if_copy: None,
        }
    }

    pub(crate) fn inherent_impl(&self, items: &TokenStream) -> TokenStream {
        self.inherent_impl_where(&TokenStream::new(), items)
    }

    pub(crate) fn inherent_impl_where(&self, more: &TokenStream, items: &TokenStream) -> TokenStream {
        if items.is_empty() {
            return TokenStream::new();
        }
        let Self { lints, generics, self_type, bounds, .. } = self;
        quote!(#lints impl #generics #self_type where #bounds #more { #items })
    }

    /// An impl of the safe trait at `path`.
    pub(crate) fn trait_impl(&self, path: &TokenStream, items: &TokenStream) -> TokenStream {
        self.trait_impl_where(path, &TokenStream::new(), items)
    }

    pub(crate) fn trait_impl_where(&self, path: &TokenStream, more: &TokenStream, items: &TokenStream) -> TokenStream {
        let Self { lints, generics, self_type, bounds, if_copy, .. } = self;
        quote!(#lints impl #generics #path for #self_type where #bounds #if_copy #more { #items })
    }

    /// An impl of one of the core crate's unsafe traits.
    pub(crate) fn unsafe_impl(&self, name: &str, items: &TokenStream) -> TokenStream {
        self.unsafe_impl_where(name, &TokenStream::new(), items)
    }

    pub(crate) fn unsafe_impl_where(&self, name: &str, more: &TokenStream, items: &TokenStream) -> TokenStream {
        let (core, name) = (self.core, Ident::new(name, Span::call_site()));
        self.unsafe_impl_of(&quote!(#core::#name), more, items)
    }

    /// An impl of the unsafe trait at `path`.
    pub(crate) fn unsafe_impl_of(&self, path: &TokenStream, more: &TokenStream, items: &TokenStream) -> TokenStream {
        let Self { lints, generics, self_type, bounds, if_copy, .. } = self;
        quote!(#lints unsafe impl #generics #path for #self_type where #bounds #if_copy #more { #items })
    }

    /// The impl that makes a `NativeType` `Described`. An encoded struct describes itself.
    pub(crate) fn simple_impl(&self) -> TokenStream {
        let core = self.core;
        self.trait_impl_where(&quote!(#core::__private::Simple), &if_copy(), &TokenStream::new())
    }

    /// `NativeType` and the markers, for a type with errors.
    pub(crate) fn stand_in_impls(&self) -> TokenStream {
        let mut output = TokenStream::new();
        for name in ["NativeType", "AnyBits", "NoPadding", "WriteBytes"] {
            output.extend(self.unsafe_impl(name, &TokenStream::new()));
        }
        output
    }
}

/// The predicate that the type is `Copy`. Where it is not, the impl does not apply, and gives no error.
pub(super) fn if_copy() -> TokenStream {
    quote!(for<'__native> Self: ::core::marker::Copy,)
}

pub(crate) fn is_deprecation(attr: &Attribute) -> bool {
    attr.path().is_ident("deprecated")
}

/// Whether the attribute is a deprecation, or allows the use of something deprecated.
fn uses_deprecated(attr: &Attribute) -> bool {
    is_deprecation(attr)
        || (attr.path().is_ident("allow") || attr.path().is_ident("expect"))
            && mentions(attr.to_token_stream(), &|lint| lint == "deprecated")
}

fn any_uses_deprecated(attrs: &[Attribute]) -> bool {
    attrs.iter().any(uses_deprecated)
}

pub(crate) fn allow_deprecated(input: &DeriveInput) -> Option<TokenStream> {
    let has_one = |field: &syn::Field| any_uses_deprecated(&field.attrs);
    let on_field = match &input.data {
        Data::Struct(data) => data.fields.iter().any(has_one),
        Data::Union(data) => data.fields.named.iter().any(has_one),
        Data::Enum(data) => data.variants.iter().any(|variant| any_uses_deprecated(&variant.attrs)),
    };
    (on_field || any_uses_deprecated(&input.attrs)).then(|| quote!(#[allow(deprecated)]))
}
