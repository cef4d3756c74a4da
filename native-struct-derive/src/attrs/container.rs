//! The attributes of a struct, a union or a newtype.

use proc_macro2::{Ident, Span};
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, LitBool, LitStr, Path, Token};

use super::entry::{Entry, Keys, Place};
use super::{Attr, Expr, field};
use crate::errors::{Errors, suggest};
use crate::names::RenameRule;
use crate::tokens::Repeated;

const CRATE: (&str, &str) = ("crate", "crate = my_crate::native_struct_core");

pub(super) const KEYS: Keys = &[
    ("size", "size = 16"),
    ("align", "align = 4"),
    ("layout", "layout(std430)"),
    ("c_name", "c_name = \"sampler_desc\""),
    ("rename_all", "rename_all = \"camelCase\""),
    ("default", "default = false"),
    ("set_all", "set_all"),
    ("buffer", "buffer = Samplers"),
    ("no_buffer", "no_buffer"),
    CRATE,
];

const SHADER_RULES: [&str; 6] = ["std140", "std430", "scalar", "wgsl_uniform", "wgsl_storage", "opencl"];

/// One of [`SHADER_RULES`].
pub(crate) struct ShaderRule(pub(crate) Ident);

#[derive(Default)]
pub(crate) struct ContainerAttrs {
    pub(crate) c_name: Option<String>,
    pub(crate) rename_all: Option<RenameRule>,
    pub(crate) size: Option<Attr<Expr>>,
    pub(crate) align: Option<Attr<Expr>>,
    pub(crate) layout: Option<Attr<Vec<ShaderRule>>>,
    pub(crate) default: Option<bool>,
    pub(crate) set_all: Option<Span>,
    pub(crate) buffer: Option<BufferAlias>,
    crate_path: Option<Path>,
}

pub(crate) enum BufferAlias {
    Named(Ident),
    Omitted,
}

impl ContainerAttrs {
    pub(crate) fn parse(attrs: &[Attribute], errors: &mut Errors) -> Self {
        let mut this = Self::default();
        let place = Place { keys: KEYS, misplaced: (field::KEYS, "a field") };
        place.visit(attrs, errors, |mut entry| match entry.key {
            "size" => this.size = entry.expr(),
            "align" => this.align = entry.expr(),
            "layout" => this.layout = shader_rules(&mut entry),
            "c_name" => this.c_name = entry.name(),
            "rename_all" => this.rename_all = rename_rule(&mut entry),
            "default" if entry.is_flag() => this.default = Some(true),
            "default" => this.default = entry.value::<LitBool>().map(|attr| attr.value.value),
            "set_all" => this.set_all = entry.flag(),
            "buffer" => {
                let alias = entry.value().map(|attr| BufferAlias::Named(attr.value));
                entry.exclusive(&mut this.buffer, alias, "no_buffer");
            }
            "no_buffer" => {
                let alias = entry.flag().map(|_| BufferAlias::Omitted);
                entry.exclusive(&mut this.buffer, alias, "buffer");
            }
            _ => this.crate_path = entry.value().map(|attr| attr.value),
        });
        this
    }

    pub(crate) fn crate_path(&self) -> Repeated {
        Repeated::new(self.crate_path.as_ref().map_or_else(|| quote!(::native_struct_core), ToTokens::to_token_stream))
    }
}

/// Parses the attributes of a newtype, which takes only `crate`.
pub(crate) fn newtype_crate_path(attrs: &[Attribute], errors: &mut Errors) -> Repeated {
    let mut this = ContainerAttrs::default();
    let place = Place { keys: &[CRATE], misplaced: (KEYS, "a struct that derives `NativeStruct`") };
    place.visit(attrs, errors, |mut entry| this.crate_path = entry.value().map(|attr| attr.value));
    this.crate_path()
}

fn rename_rule(entry: &mut Entry<'_>) -> Option<RenameRule> {
    let literal = entry.value::<LitStr>()?.value;
    let word = literal.value();
    let rule = RenameRule::ALL.iter().find(|rule| rule.0 == word);
    if rule.is_none() {
        let advice = suggest(&word, RenameRule::ALL.iter().map(|rule| rule.0));
        entry.errors.on(literal, format!("unknown rule `{word}`: {advice}"));
    }
    rule.map(|rule| rule.1)
}

fn shader_rules(entry: &mut Entry<'_>) -> Option<Attr<Vec<ShaderRule>>> {
    let names = entry.list(Punctuated::<Ident, Token![,]>::parse_terminated)?;
    let mut rules = Vec::<ShaderRule>::new();
    for name in names.value {
        let word = name.to_string();
        if !SHADER_RULES.contains(&&*word) {
            entry.errors.on(name, format!("unknown layout `{word}`: {}", suggest(&word, SHADER_RULES.into_iter())));
        } else if rules.iter().any(|rule| rule.0 == word) {
            entry.errors.on(name, format!("`{word}` is given twice: remove one"));
        } else {
            rules.push(ShaderRule(name));
        }
    }
    Some(Attr { span: names.span, value: rules })
}
