//! What the macros that read a shader have in common: `wgsl(…)` or `spirv(…)`, a comma, and then their own arguments.

use native_struct_reflect::shader::OptionKey;
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::parse::Parser;

use super::open::Opened;
use crate::attrs::{ShaderAttr, ShaderLanguage};
use crate::errors::Errors;
use crate::tokens::{Repeated, trees};

pub(super) struct Invocation<T> {
    /// The path of the core crate, which its `macro_rules!` passes first.
    pub(super) core: Repeated,
    pub(super) shader: Opened,
    pub(super) arguments: T,
}

/// `example` shows a whole call, and `keys` are the options that apply beside those for reading.
pub(super) fn parse<P: Parser>(
    input: TokenStream,
    example: &str,
    keys: &[OptionKey],
    parser: P,
    errors: &mut Errors,
) -> Option<Invocation<P::Output>> {
    let mut tokens = trees(input);
    // A `macro_rules!` of the user's may pass the shader as one fragment.
    if let Some(TokenTree::Group(fragment)) = tokens.get(2).cloned()
        && fragment.delimiter() == Delimiter::None
    {
        tokens.splice(2..3, fragment.stream());
    }
    let mut malformed = |span| {
        errors.at(span, format!("write it as in `{example}`"));
        None
    };
    let [core, _, TokenTree::Ident(key), TokenTree::Group(group), TokenTree::Punct(comma), rest @ ..] = &tokens[..]
    else {
        return malformed(tokens.get(2).map_or(Span::call_site(), TokenTree::span));
    };
    let language = match (&*key.to_string(), comma.as_char()) {
        ("wgsl", ',') => ShaderLanguage::Wgsl,
        ("spirv", ',') => ShaderLanguage::Spirv,
        _ => return malformed(key.span()),
    };
    let arguments = match parser.parse2(rest.iter().cloned().collect()) {
        Ok(arguments) => arguments,
        Err(error) => return malformed(error.span()),
    };
    let attr = ShaderAttr { language, span: key.span(), arguments: group.stream(), has_overrides: false };
    let place = format!("`{}!`", example.split('!').next().unwrap_or_default());
    let shader = Opened::new(&attr, keys, &place, errors)?;
    Some(Invocation { core: Repeated::new(core.clone().into()), shader, arguments })
}
