//! Repeats, searches and rewrites tokens.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt, quote, quote_spanned};
use syn::{DeriveInput, GenericParam, Generics};

/// Tokens that are written many times. Appending a `TokenStream` is a round trip to the compiler; appending these is not.
pub(crate) struct Repeated(Vec<TokenTree>);

impl Repeated {
    pub(crate) fn new(tokens: TokenStream) -> Self {
        Self(trees(tokens))
    }
}

impl ToTokens for Repeated {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        for token in &self.0 {
            tokens.append(token.clone());
        }
    }
}

/// `extend` would do, but is some sixty functions to compile for each type of list that it is given.
pub(crate) fn concatenate(parts: &[TokenStream]) -> TokenStream {
    let mut whole = TokenStream::new();
    for part in parts {
        part.to_tokens(&mut whole);
    }
    whole
}

pub(crate) fn trees(tokens: TokenStream) -> Vec<TokenTree> {
    tokens.into_iter().collect()
}

/// A call of one of the core crate's checks, which the compiler will blame on `span`.
pub(crate) fn call_at(core: &Repeated, span: Span, function: &TokenStream, arguments: &TokenStream) -> TokenStream {
    let callee = quote!(#core::__private::#function);
    // The call's span runs from its first token to its last, so both are placed.
    quote_spanned!(span=> (#callee)(#arguments))
}

/// `None` or `Some(…)`, without a path.
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
pub(crate) fn optional(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

/// Whether the type has a type or const parameter, so that its layout is not one set of numbers.
pub(crate) fn has_value_params(generics: &Generics) -> bool {
    generics.params.iter().any(|param| !matches!(param, GenericParam::Lifetime(_)))
}

/// Whether what `tokens` mean may depend on a type or const parameter.
pub(crate) fn mentions_value_param(tokens: &impl ToTokens, generics: &Generics) -> bool {
    let is_param = |ident: &Ident| {
        ident == "Self"
            || generics.type_params().any(|param| *ident == param.ident)
            || generics.const_params().any(|param| *ident == param.ident)
    };
    has_value_params(generics) && mentions(tokens.to_token_stream(), &is_param)
}

pub(crate) fn mentions(tokens: TokenStream, is_wanted: &dyn Fn(&Ident) -> bool) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Ident(ident) => is_wanted(&ident),
        TokenTree::Group(group) => mentions(group.stream(), is_wanted),
        _ => false,
    })
}

/// The type with `'static` for each lifetime, which has the layout of every other choice.
pub(crate) fn static_type(input: &DeriveInput) -> TokenStream {
    let name = &input.ident;
    if input.generics.params.is_empty() {
        return name.to_token_stream();
    }
    let lifetimes = input.generics.lifetimes().map(|_| quote!('static));
    quote!(#name::<#(#lifetimes),*>)
}

/// Rewrites `tokens` for use outside the type's impls: without `Self`, and with `'static` for each lifetime.
pub(crate) fn at_static(tokens: TokenStream, input: &DeriveInput) -> TokenStream {
    // Printing is much cheaper than rebuilding.
    if input.generics.params.is_empty() && !tokens.to_string().contains("Self") {
        return tokens;
    }
    map_idents(tokens, &mut |ident, is_lifetime| {
        if is_lifetime && input.generics.lifetimes().any(|param| param.lifetime.ident == ident) {
            vec![Ident::new("static", ident.span()).into()]
        } else if ident == "Self" {
            // The name takes the place of `Self`, since a `#[track_caller]` function can read where it is called.
            let mut tokens = trees(static_type(input));
            tokens[0].set_span(ident.span());
            tokens
        } else {
            vec![ident.into()]
        }
    })
}

pub(crate) fn map_lifetimes(tokens: TokenStream, map: &mut impl FnMut(Ident) -> Ident) -> TokenStream {
    map_idents(tokens, &mut |ident, is_lifetime| vec![if is_lifetime { map(ident) } else { ident }.into()])
}

/// Replaces each identifier. `map` is also told whether it is the name of a lifetime.
fn map_idents(tokens: TokenStream, map: &mut dyn FnMut(Ident, bool) -> Vec<TokenTree>) -> TokenStream {
    let mut output = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Ident(ident) => {
                let is_lifetime = matches!(output.last(), Some(TokenTree::Punct(last)) if last.as_char() == '\'');
                output.extend(map(ident, is_lifetime));
            }
            TokenTree::Group(group) => {
                let mut mapped = Group::new(group.delimiter(), map_idents(group.stream(), map));
                mapped.set_span(group.span());
                output.push(mapped.into());
            }
            other => output.push(other),
        }
    }
    output.into_iter().collect()
}
