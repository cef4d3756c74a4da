//! The parts that the accessors which read and those which write have in common.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::Attribute;

use crate::attrs::{BitField, Sign, Unit};
use crate::expand::header::is_deprecation;
use crate::model::{Container, Field};
use crate::shape::Spelled;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bodies {
    Working,
    /// For a struct with errors, whose accessors need only have the right signatures.
    Diverging,
}

/// A method, apart from its name and its attributes.
pub(super) struct Method {
    pub(super) is_unsafe: bool,
    /// The parameters and the return type.
    pub(super) signature: TokenStream,
    pub(super) body: TokenStream,
}

pub(super) fn deprecation<'a>(field: &Field<'a>) -> Option<&'a Attribute> {
    field.syntax.attrs.iter().find(|attr| is_deprecation(attr))
}

/// The `Count` of a field that has `len` or `byte_len`.
pub(super) fn count(container: &Container<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let (core, count) = (&container.core, container.count_of(field)?);
    let (ident, ty) = (count.ident, count.ty());
    let unit = match field.attrs.count.as_ref()?.value.unit {
        Unit::Elements => quote!(Elements),
        Unit::Bytes => quote!(Bytes),
    };
    Some(quote! {
        #core::__private::Count(<#ty as #core::__private::Integer>::PROOF, self.#ident, #core::__private::CountUnit::#unit)
    })
}

/// The type of a bitfield's value: that of its integer, with the bitfield's own sign.
pub(super) fn bits_type(container: &Container<'_>, field: &Field<'_>, bits: &BitField) -> TokenStream {
    let (core, ty) = (&container.core, field.ty());
    let (prefix, counterpart) = match bits.sign {
        None => return ty.to_token_stream(),
        Some(Sign::Signed) => ('i', quote!(Signed)),
        Some(Sign::Unsigned) => ('u', quote!(Unsigned)),
    };
    match field.shape {
        // The docs show this more plainly.
        Spelled::Integer { bits: Some(width) } => {
            let name = Ident::new(&format!("{prefix}{width}"), Span::call_site());
            quote!(::core::primitive::#name)
        }
        _ => quote!(<#ty as #core::__private::Integer>::#counterpart),
    }
}

/// The `Bits` of one bitfield, and its integer as the type that those take.
pub(super) fn bits_and_word(container: &Container<'_>, field: &Field<'_>, bits: &BitField) -> [TokenStream; 2] {
    let (core, ident, position, width) = (&container.core, field.ident, bits.position, bits.width);
    let ty = bits_type(container, field, bits);
    let cast = bits.sign.map(|_| quote!(as #ty));
    [
        quote!(#core::__private::Bits(<#ty as #core::__private::Integer>::PROOF, #position, #width)),
        quote!(self.#ident #cast),
    ]
}
