//! The attributes of a struct, a union or a type that derives `NativeType`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Attribute, LitBool, LitStr, Path, Token, TypePath};

use super::entry::{Attr, Entry, Exclusive, Expr, for_each_entry};
use super::keys::{ContainerKey, TypeKey};
use crate::errors::{Errors, suggest};
use crate::names::RenameRule;
use crate::tokens::Repeated;

#[derive(Default)]
pub(crate) struct ContainerAttrs {
    pub(crate) c_name: Option<String>,
    pub(crate) rename_all: Option<RenameRule>,
    pub(crate) size: Option<Attr<Expr>>,
    pub(crate) align: Option<Attr<Expr>>,
    /// The names of rules, which only the core crate knows.
    pub(crate) layout: Option<Attr<Vec<Ident>>>,
    /// Where the `c` of `layout(c)` is.
    pub(crate) c_layout: Option<Span>,
    pub(crate) encode: Option<Attr<Encode>>,
    pub(crate) shaders: Vec<ShaderAttr>,
    pub(crate) vertex: Option<Span>,
    pub(crate) kernel: Option<Span>,
    /// The roots of the chains that the struct may join.
    pub(crate) extends: Vec<TypePath>,
    pub(crate) default: Option<bool>,
    pub(crate) set_all: Option<Span>,
    pub(crate) no_accessors: Option<Span>,
    pub(crate) buffer: Option<BufferAlias>,
    pub(super) crate_path: Option<Path>,
}

/// What places the fields of an encoded struct.
pub(crate) enum Encode {
    /// `encode(rule)`
    ByRule(Ident),
    /// `encode`
    ByShader,
}

/// `wgsl(…)` or `spirv(…)`.
pub(crate) struct ShaderAttr {
    pub(crate) language: ShaderLanguage,
    /// Where the key is.
    pub(crate) span: Span,
    /// What the parentheses hold. It is never empty.
    #[cfg_attr(not(any(feature = "build-spirv", feature = "build-wgsl")), expect(dead_code))]
    pub(crate) arguments: TokenStream,
    /// `overrides` is among them.
    pub(crate) has_overrides: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ShaderLanguage {
    Wgsl,
    Spirv,
}

pub(crate) enum BufferAlias {
    Named(Ident),
    Omitted,
}

impl ContainerAttrs {
    pub(crate) fn parse(attrs: &[Attribute], errors: &mut Errors) -> Self {
        let mut this = Self::default();
        let mut buffer = Exclusive::UNSET;
        for_each_entry(attrs, errors, |key, mut entry| match key {
            ContainerKey::Size => this.size = entry.expr(),
            ContainerKey::Align => this.align = entry.expr(),
            ContainerKey::Layout => this.set_layout(rule_names(&mut entry)),
            ContainerKey::Encode => this.encode = encode(&mut entry),
            ContainerKey::Wgsl => this.shaders.extend(shader(&mut entry, ShaderLanguage::Wgsl)),
            ContainerKey::Spirv => this.shaders.extend(shader(&mut entry, ShaderLanguage::Spirv)),
            ContainerKey::Vertex => this.vertex = entry.flag(),
            ContainerKey::Kernel => this.kernel = entry.flag(),
            ContainerKey::Extends => this.extends.extend(roots(&mut entry)),
            ContainerKey::CName => this.c_name = entry.name(),
            ContainerKey::RenameAll => this.rename_all = rename_rule(&mut entry),
            ContainerKey::Default if entry.is_flag() => this.default = Some(true),
            ContainerKey::Default => this.default = entry.value::<LitBool>().map(|attr| attr.value.value),
            ContainerKey::SetAll => this.set_all = entry.flag(),
            ContainerKey::NoAccessors => this.no_accessors = entry.flag(),
            ContainerKey::Buffer => {
                let alias = entry.value().map(|attr| BufferAlias::Named(attr.value));
                entry.set(&mut buffer, alias);
            }
            ContainerKey::NoBuffer => {
                let alias = entry.flag().map(|_| BufferAlias::Omitted);
                entry.set(&mut buffer, alias);
            }
            ContainerKey::Crate => this.crate_path = entry.value().map(|attr| attr.value),
        });
        this.buffer = buffer.into_value();
        this.encode_overrides();
        this
    }

    /// Overrides have no offsets to take from a shader, and a `bool` among them needs four bytes.
    fn encode_overrides(&mut self) {
        let Some(span) = self.shaders.iter().find(|shader| shader.has_overrides).map(|shader| shader.span) else {
            return;
        };
        let is_placed = match &self.encode {
            Some(Attr { value: Encode::ByShader, .. }) => self.shaders.iter().any(|shader| !shader.has_overrides),
            other => other.is_some(),
        };
        if !is_placed {
            self.encode = Some(Attr { span, value: Encode::ByRule(Ident::new("scalar", span)) });
        }
    }

    fn set_layout(&mut self, names: Option<Attr<Vec<Ident>>>) {
        let Some(Attr { span, value }) = names else { return };
        let (c, rules): (Vec<_>, Vec<_>) = value.into_iter().partition(|name| name == "c");
        self.c_layout = c.first().map(Ident::span);
        self.layout = (!rules.is_empty()).then_some(Attr { span, value: rules });
    }

    /// Whether the struct says where its layout on the GPU comes from, and so can be uploaded.
    pub(crate) fn has_gpu_layout(&self) -> bool {
        let has_c_layout = self.c_layout.is_some() || self.kernel.is_some();
        self.skips_padding() || has_c_layout || self.layout.is_some() || !self.shaders.is_empty()
    }

    /// Whether the GPU never gets the values of padding fields.
    pub(crate) fn skips_padding(&self) -> bool {
        self.encode.is_some() || self.vertex.is_some()
    }

    pub(crate) fn crate_path(&self) -> Repeated {
        Repeated::new(match &self.crate_path {
            Some(path) => path.to_token_stream(),
            None => quote!(::native_struct_core),
        })
    }
}

/// Parses the attributes of a type that derives `NativeType`, which takes only `crate` and `wgsl`.
pub(crate) fn type_attrs(attrs: &[Attribute], errors: &mut Errors) -> ContainerAttrs {
    let mut this = ContainerAttrs::default();
    for_each_entry(attrs, errors, |key, mut entry| match key {
        TypeKey::Crate => this.crate_path = entry.value().map(|attr| attr.value),
        TypeKey::Wgsl => this.shaders.extend(shader(&mut entry, ShaderLanguage::Wgsl)),
    });
    this
}

pub(super) fn rename_rule(entry: &mut Entry<'_>) -> Option<RenameRule> {
    let literal = entry.value::<LitStr>()?.value;
    let word = literal.value();
    let rule = RenameRule::ALL.iter().find(|rule| rule.0 == word);
    if rule.is_none() {
        let advice = suggest(&word, &mut RenameRule::ALL.iter().map(|rule| rule.0));
        entry.errors.on(literal, format!("unknown rule `{word}`: {advice}"));
    }
    rule.map(|rule| rule.1)
}

fn rule_names(entry: &mut Entry<'_>) -> Option<Attr<Vec<Ident>>> {
    let given = entry.list(Punctuated::<Ident, Token![,]>::parse_terminated)?;
    let mut names = Vec::new();
    for name in given.value {
        if names.contains(&name) {
            entry.errors.on(&name, format!("`{name}` is given twice: remove one"));
        } else {
            names.push(name);
        }
    }
    Some(Attr { span: given.span, value: names })
}

fn encode(entry: &mut Entry<'_>) -> Option<Attr<Encode>> {
    if entry.is_flag() {
        return Some(Attr { span: entry.span, value: Encode::ByShader });
    }
    entry.list(|input: ParseStream<'_>| {
        let rule = input.parse()?;
        input.parse::<Option<Token![,]>>()?;
        Ok(Encode::ByRule(rule))
    })
}

pub(super) fn shader(entry: &mut Entry<'_>, language: ShaderLanguage) -> Option<ShaderAttr> {
    let Attr { span, value: arguments } = entry.list(TokenStream::parse)?;
    let has_overrides = arguments.clone().into_iter().any(|token| token.to_string() == "overrides");
    Some(ShaderAttr { language, span, arguments, has_overrides })
}

fn roots(entry: &mut Entry<'_>) -> Punctuated<TypePath, Token![,]> {
    entry.list(Punctuated::parse_terminated).map(|attr| attr.value).unwrap_or_default()
}
