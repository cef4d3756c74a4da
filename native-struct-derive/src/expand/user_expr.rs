//! Places a user's expression in generated code.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};

use crate::attrs::Expr;
use crate::model::Container;

/// A user's expression. Unless it is a literal it is parsed on its own, in case it is malformed.
pub(super) struct UserExpr<'a>(pub(super) &'a Container<'a>, pub(super) &'a Expr);

impl ToTokens for UserExpr<'_> {
    fn to_tokens(&self, output: &mut TokenStream) {
        let Self(Container { core, .. }, Expr(tokens)) = self;
        match &tokens[..] {
            [literal @ TokenTree::Literal(_)] => literal.to_tokens(output),
            _ => output.extend(quote!(#core::__private::expr!(#(#tokens)*))),
        }
    }
}
