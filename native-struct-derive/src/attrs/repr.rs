//! What the type's other attributes say about its layout.

use proc_macro2::{Span, TokenTree};
use syn::ext::IdentExt;
use syn::{Attribute, LitInt};

/// Attributes that belong to the compiler or to this derive, and so cannot rewrite the type. Those of tools, such as
/// `rustfmt::skip`, are not here: a module can take the tool's name.
const INERT: [&str; 14] = [
    "allow",
    "cfg",
    "cfg_attr",
    "deny",
    "deprecated",
    "derive",
    "doc",
    "expect",
    "forbid",
    "must_use",
    "native",
    "non_exhaustive",
    "repr",
    "warn",
];

#[derive(Default)]
pub(crate) struct Repr {
    pub(crate) is_c: bool,
    pub(crate) transparent: Option<Span>,
    /// The `N` of `packed(N)`.
    pub(crate) packed: Option<u32>,
    pub(crate) is_over_aligned: bool,
    /// An attribute may be a macro that changes the type after this derive has read it.
    pub(crate) may_be_rewritten: bool,
}

impl Repr {
    pub(crate) fn parse(attrs: &[Attribute]) -> Self {
        let mut this = Self::default();
        for attr in attrs {
            let name = attr.path().get_ident().map(ToString::to_string).unwrap_or_default();
            this.may_be_rewritten |= !INERT.contains(&&*name);
            if name == "repr" {
                // The compiler reports a malformed `repr`.
                let _ = attr.parse_nested_meta(|meta| {
                    let argument = if meta.input.peek(syn::token::Paren) { Some(meta.input.parse()?) } else { None };
                    let word = meta.path.require_ident()?;
                    match &*word.unraw().to_string() {
                        "C" => this.is_c = true,
                        "transparent" => this.transparent = Some(word.span()),
                        "packed" => this.packed = Some(argument.map_or(1, packing)),
                        "align" => this.is_over_aligned = true,
                        _ => {}
                    }
                    Ok(())
                });
            }
        }
        this
    }
}

fn packing(argument: TokenTree) -> u32 {
    let TokenTree::Group(group) = argument else { return u32::MAX };
    syn::parse2::<LitInt>(group.stream()).and_then(|number| number.base10_parse()).unwrap_or(u32::MAX)
}
