//! The impls of `AnyBits`, `NoPadding` and `WriteBytes`, each on the condition that the fields allow it.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::Type;

use super::bounds::Bounded;
use super::coverage::Coverage;
use super::header::Header;
use crate::attrs::Repr;
use crate::model::Container;
use crate::names::Stem;
use crate::shape::innermost;

/// The impls for one type.
pub(crate) struct Markers<'a> {
    pub(crate) header: &'a Header<'a>,
    pub(crate) repr: &'a Repr,
    /// The types that may lack one of the traits: those of the fields, inside any arrays.
    pub(crate) types: &'a [&'a Type],
    pub(crate) coverage: Coverage,
    /// A union does not record which bytes were written.
    pub(crate) is_union: bool,
    /// Whether the impls are left out of the docs.
    pub(crate) is_hidden: bool,
}

pub(super) fn for_container(container: &Container<'_>, header: &Header<'_>) -> TokenStream {
    // The descriptor has asked every trait of the numbers.
    let mut types = Vec::new();
    for field in container.fields.iter().filter(|field| !field.is_numeric()) {
        types.push(innermost(field.native_ty()));
    }
    let markers = Markers {
        header,
        repr: &container.repr,
        types: &types,
        coverage: Coverage::of_container(container),
        is_union: container.is_union,
        is_hidden: !container.has_accessors(),
    };
    markers.impls()
}

/// Impls that never apply, and whose error points to `gpu_bytes`.
pub(super) fn for_encoded(header: &Header<'_>) -> TokenStream {
    let core = header.core;
    let never = quote!(for<'__native> (): #core::__private::Unencoded<Self>,);
    let mut output = TokenStream::new();
    for name in ["AnyBits", "NoPadding", "WriteBytes"] {
        let item = header.unsafe_impl_where(name, &never, &TokenStream::new());
        output.extend(quote!(#[doc(hidden)] #item));
    }
    output
}

impl Markers<'_> {
    pub(crate) fn impls(&self) -> TokenStream {
        let core = self.header.core;
        let elements = Bounded::new(self.types, self.header.params);
        let each_is = |marker: &str| {
            let marker = Ident::new(marker, Span::call_site());
            elements.by(&quote!(#core::#marker))
        };

        // SAFETY: deriving asserts no invariant beyond the fields' types, so any bits that suit each field suit the type.
        let mut output = self.implement("AnyBits", &each_is("AnyBits"));
        if !self.is_union {
            // SAFETY: a struct's own holes are in its descriptor.
            output.extend(self.implement("WriteBytes", &each_is("WriteBytes")));
        }
        let (is_covered, later_derive) = match (&self.coverage, &self.repr.foreign_attribute) {
            (Coverage::Measured(predicates), _) => (predicates, None),
            (Coverage::AsWritten(predicates), None) => (predicates, self.repr.later_derive),
            (Coverage::AsWritten(_), Some(attribute)) => {
                output.extend(self.refuse_for(attribute));
                return output;
            }
            (Coverage::Unknown, _) => return output,
        };
        let mut predicates = is_covered.clone();
        predicates.extend(each_is("NoPadding"));
        output.extend(self.implement_unpadded(&predicates));
        if let Some(span) = later_derive {
            output.extend(is_the_compilers_derive(span));
        }
        output
    }

    /// The impls that need every byte to be initialised, which `predicates` must prove.
    fn implement_unpadded(&self, predicates: &TokenStream) -> TokenStream {
        // SAFETY: by the predicates no byte is uninitialised, so a union has none to locate either.
        let mut output = self.implement("NoPadding", predicates);
        if self.is_union {
            output.extend(self.implement("WriteBytes", predicates));
        }
        output
    }

    fn implement(&self, marker: &str, predicates: &TokenStream) -> TokenStream {
        let item = self.header.unsafe_impl_where(marker, predicates, &TokenStream::new());
        if self.is_hidden { quote!(#[doc(hidden)] #item) } else { item }
    }

    /// Impls that never apply, and whose error names `attribute`. It can only print a type, so one gets that name.
    fn refuse_for(&self, attribute: &Ident) -> TokenStream {
        let core = self.header.core;
        let stem = Stem::of(attribute);
        let name = stem.ident(&stem.text);
        let never = quote!(for<'__native> (): #core::__private::Unchanged<Self, __attribute::#name>,);
        let impls = Markers { coverage: Coverage::Unknown, is_hidden: true, ..*self }.implement_unpadded(&never);
        quote! {
            const _: () = {
                mod __attribute {
                    pub struct #name;
                }
                #impls
            };
        }
    }
}

/// Fails if a macro was imported under the name `derive`: the compiler refuses a macro's name that means one thing
/// through a glob and another in the scope around it.
fn is_the_compilers_derive(span: Span) -> TokenStream {
    let derive = Ident::new("derive", Span::call_site().located_at(span));
    quote! {
        const _: () = {
            use ::core::prelude::v1::*;
            #[#derive()]
            struct __DeriveMustNotBeShadowed;
        };
    }
}
