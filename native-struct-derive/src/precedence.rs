//! Keeps the meaning of expressions that came through a `macro_rules!`.
//!
//! `$n * 2` reaches a derive with `$n` in an invisible group. The compiler ignores such groups in a derive's output, so
//! `1 + 1` would turn it into `1 + 1 * 2`.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Data, DeriveInput, Type};

use crate::shape::as_one_word;
use crate::tokens::trees;

/// Protects the lengths and const arguments in the fields' types.
pub(crate) fn protect_field_types(input: &mut DeriveInput) {
    let fields = match &mut input.data {
        Data::Struct(data) => data.fields.iter_mut(),
        Data::Union(data) => data.fields.named.iter_mut(),
        Data::Enum(_) => return,
    };
    for field in fields {
        if as_one_word(&field.ty).is_none()
            && let Some(Ok(ty)) = protect_stream(field.ty.to_token_stream()).map(syn::parse2)
        {
            field.ty = ty;
        }
    }
}

/// Puts parentheses around each invisible expression in `tokens`. Returns whether there was one.
pub(crate) fn protect(tokens: &mut [TokenTree]) -> bool {
    let mut is_changed = false;
    for token in tokens {
        let TokenTree::Group(group) = token else { continue };
        let inner = protect_stream(group.stream());
        if group.delimiter() == Delimiter::None && is_compound_expression(group.stream()) {
            *group = Group::new(Delimiter::Parenthesis, inner.unwrap_or_else(|| group.stream()));
        } else if let Some(inner) = inner {
            let span = group.span();
            *group = Group::new(group.delimiter(), inner);
            group.set_span(span);
        } else {
            continue;
        }
        is_changed = true;
    }
    is_changed
}

fn protect_stream(tokens: TokenStream) -> Option<TokenStream> {
    let mut tokens = trees(tokens);
    protect(&mut tokens).then(|| tokens.into_iter().collect())
}

/// A type, a path or a lifetime must stay as it is. `A + B` reads as a trait object, which parentheses do not harm.
fn is_compound_expression(tokens: TokenStream) -> bool {
    tokens.clone().into_iter().nth(1).is_some()
        && syn::parse2::<syn::Lifetime>(tokens.clone()).is_err()
        && matches!(syn::parse2(tokens), Ok(Type::TraitObject(_)) | Err(_))
}
