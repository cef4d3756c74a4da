//! What the type's other attributes say about its layout.

use proc_macro2::{Ident, Span, TokenTree};
use syn::ext::IdentExt;
use syn::{Attribute, LitInt};

/// Attributes that belong to the compiler or to this derive, and so cannot rewrite the type. Those of tools, such as
/// `rustfmt::skip`, are not here: a module can take the tool's name.
const INERT: [&str; 12] = [
    "allow",
    "cfg",
    "cfg_attr",
    "deny",
    "deprecated",
    "doc",
    "expect",
    "forbid",
    "must_use",
    "native",
    "non_exhaustive",
    "warn",
];

#[derive(Default)]
pub(crate) struct Repr {
    pub(crate) is_c: bool,
    pub(crate) transparent: Option<Span>,
    /// The `N` of `packed(N)`.
    pub(crate) packed: Option<u32>,
    pub(crate) is_over_aligned: bool,
    pub(crate) is_u32: bool,
    /// The name of an attribute that may be a macro, which could change the type after this derive has read it.
    pub(crate) foreign_attribute: Option<Ident>,
    /// Where another `derive` follows this one. A macro can be imported under that name.
    pub(crate) later_derive: Option<Span>,
}

impl Repr {
    pub(crate) fn parse(attrs: &[Attribute]) -> Self {
        let mut this = Self::default();
        for attr in attrs {
            let name = attr.path().get_ident().map(ToString::to_string).unwrap_or_default();
            match &*name {
                "repr" => this.add_repr(attr),
                "derive" => this.later_derive = attr.path().get_ident().map(Ident::span),
                name if INERT.contains(&name) => {}
                _ if this.foreign_attribute.is_some() => {}
                _ => this.foreign_attribute = attr.path().segments.last().map(|segment| segment.ident.clone()),
            }
        }
        this
    }

    fn add_repr(&mut self, attr: &Attribute) {
        // The compiler reports a malformed `repr`.
        let _ = attr.parse_nested_meta(|meta| {
            let argument = if meta.input.peek(syn::token::Paren) { Some(meta.input.parse()?) } else { None };
            let word = meta.path.require_ident()?;
            match &*word.unraw().to_string() {
                "C" => self.is_c = true,
                "u32" => self.is_u32 = true,
                "transparent" => self.transparent = Some(word.span()),
                "packed" => self.packed = Some(argument.map_or(1, packing)),
                "align" => self.is_over_aligned = true,
                _ => {}
            }
            Ok(())
        });
    }
}

fn packing(argument: TokenTree) -> u32 {
    let TokenTree::Group(group) = argument else { return u32::MAX };
    syn::parse2::<LitInt>(group.stream()).and_then(|number| number.base10_parse()).unwrap_or(u32::MAX)
}
