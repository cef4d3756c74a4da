//! The expression for a field's offset in Rust's own bytes.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use crate::accessor::Role;
use crate::model::{Container, Field};
use crate::tokens::Repeated;

/// The offset of `field` in the type `owner`.
pub(super) struct Offset<'a> {
    pub(super) container: &'a Container<'a>,
    pub(super) owner: &'a Repeated,
    pub(super) field: &'a Field<'a>,
}

impl ToTokens for Offset<'_> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let Self { container, owner, field } = self;
        if field.name.is_padding() || !container.has_offset_constants() {
            let ident = field.ident;
            return tokens.extend(quote!(::core::mem::offset_of!(#owner, #ident)));
        }
        // Naming the constant is cheaper than expanding the macro again.
        owner.to_tokens(tokens);
        <syn::Token![::]>::default().to_tokens(tokens);
        Ident::new(&Role::Offset.name(field.stem()), field.stem().span).to_tokens(tokens);
    }
}
