//! The list inside `bits(…)`.

use proc_macro2::{Ident, Span};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{LitInt, LitStr, Token};

pub(crate) struct BitField {
    /// Without one, it has the sign of its integer.
    pub(crate) sign: Option<Sign>,
    /// `_` stands for unnamed bits.
    pub(crate) name: Ident,
    /// From `as "name"`.
    pub(crate) c_name: Option<String>,
    /// The total width of the bitfields before it.
    pub(crate) position: u32,
    pub(crate) width: u32,
    pub(crate) width_span: Span,
}

#[derive(Clone, Copy)]
pub(crate) enum Sign {
    Signed,
    Unsigned,
}

impl BitField {
    /// The total width up to and including this bitfield.
    pub(crate) fn end(&self) -> u32 {
        self.position.saturating_add(self.width)
    }

    /// Parses the list, and places each bitfield after the one before it.
    pub(super) fn parse_all(input: ParseStream<'_>) -> syn::Result<Vec<Self>> {
        let mut all: Vec<Self> = Vec::new();
        for bits in Punctuated::<Self, Token![,]>::parse_terminated(input)? {
            all.push(Self { position: all.last().map_or(0, Self::end), ..bits });
        }
        Ok(all)
    }
}

impl Parse for BitField {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        // A bitfield may itself be named `signed`.
        let sign = if input.peek2(Token![:]) { None } else { Some(input.parse()?) };
        let name = match input.parse::<Option<Token![_]>>()? {
            Some(underscore) => Ident::new("_", underscore.span),
            None => input.parse()?,
        };
        input.parse::<Token![:]>()?;
        let literal = input.parse::<LitInt>()?;
        let width = literal.base10_parse::<u16>()?.into();
        let c_name = match input.parse::<Option<Token![as]>>()? {
            Some(_) => Some(input.parse::<LitStr>()?.value()),
            None => None,
        };
        Ok(Self { sign, name, c_name, position: 0, width, width_span: literal.span() })
    }
}

impl Parse for Sign {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        match &*input.parse::<Ident>()?.to_string() {
            "signed" => Ok(Self::Signed),
            "unsigned" => Ok(Self::Unsigned),
            _ => Err(input.error("expected `signed` or `unsigned`")),
        }
    }
}
