//! Parses what stands in the parentheses of `wgsl(…)` and `spirv(…)`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use native_struct_reflect::shader::{Define, ErrorKind, Language, OptionKey, Options, Slot};
use proc_macro2::{Ident, Span, TokenStream};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{LitBool, LitInt, LitStr, Token};

use super::paths;
use crate::attrs::{Attr, ContainerKey, Entry, Exclusive, Key, ShaderAttr, Syntax, for_each_option, syntax};
use crate::errors::{Errors, suggest};

pub(super) struct Arguments {
    pub(super) path: LitStr,
    pub(super) choice: Option<Attr<Choice>>,
    pub(super) options: Options,
    /// Where each option is written.
    spans: Vec<(OptionKey, Span)>,
}

/// What to compare with, if not the struct of the same name.
pub(super) enum Choice {
    Name(String),
    Slot(Slot),
    Entry(String),
}

impl Key for OptionKey {
    const ALL: &[Syntax<Self>] = &[
        syntax(Self::Name, "name", "name = \"Light\""),
        syntax(Self::Binding, "binding", "binding(0, 1)"),
        syntax(Self::PushConstants, "push_constants", "push_constants"),
        syntax(Self::Entry, "entry", "entry = \"vs_main\""),
        syntax(Self::Element, "element", "element"),
        syntax(Self::Imports, "imports", "imports(\"shaders/common\")"),
        syntax(Self::Defines, "defines", "defines(SKINNED, FOAM = false, MAX_LIGHTS = 4)"),
        syntax(Self::Partial, "partial", "partial"),
        syntax(Self::Base, "base", "base = 64"),
        syntax(Self::Source, "source", "source = hlsl"),
        syntax(Self::Webgl2, "webgl2", "webgl2"),
    ];

    type Misplaced = ContainerKey;
    const PLACE_OF_MISPLACED: &str = "the struct, outside these parentheses";

    fn example_in_place() -> String {
        Self::ALL[0].example.into()
    }
}

const LANGUAGES: [(&str, Language); 3] =
    [("glsl", Language::Glsl), ("hlsl", Language::Hlsl), ("slang", Language::Slang)];

impl Arguments {
    pub(super) fn parse(attr: &ShaderAttr, errors: &mut Errors) -> Option<Self> {
        let Ok((path, options)) = path_and_options.parse2(attr.arguments.clone()) else {
            let span = attr.arguments.clone().into_iter().next().map_or(attr.span, |token| token.span());
            errors.at(span, "start with the shader's path in quotes, and put a comma before each option");
            return None;
        };
        let mut this = Self { path, choice: None, options: Options::default(), spans: Vec::new() };
        let mut choice = Exclusive::UNSET;
        for_each_option(options, &mut Vec::new(), errors, |key, mut entry| this.set(key, &mut entry, &mut choice));
        // By itself, `entry` is the choice.
        this.choice = choice.into_value().or_else(|| {
            Some(Attr { span: this.span_of(OptionKey::Entry)?, value: Choice::Entry(this.options.entry.take()?) })
        });
        Some(this)
    }

    fn set(&mut self, key: OptionKey, entry: &mut Entry<'_>, choice: &mut Exclusive<Attr<Choice>>) {
        let (span, options) = (entry.span, &mut self.options);
        self.spans.push((key, span));
        match key {
            OptionKey::Name => {
                let name = entry.name().map(|name| Attr { span, value: Choice::Name(name) });
                entry.set(choice, name);
            }
            OptionKey::Entry => options.entry = entry.name(),
            OptionKey::Binding => {
                let slot = entry.list(binding);
                entry.set(choice, slot);
            }
            OptionKey::PushConstants => entry.choose(choice, Choice::Slot(Slot::PushConstants)),
            OptionKey::Element => options.is_element = entry.flag().is_some(),
            OptionKey::Partial => options.is_partial = entry.flag().is_some(),
            OptionKey::Webgl2 => options.is_webgl2 = entry.flag().is_some(),
            OptionKey::Base => options.base = entry.value().map(|Attr { value: Literal32(base), .. }| base as usize),
            OptionKey::Defines => options.defines = defines(entry).unwrap_or_default(),
            OptionKey::Imports => options.imports = imports(entry).unwrap_or_default(),
            OptionKey::Source => options.language = source(entry),
        }
    }

    fn span_of(&self, key: OptionKey) -> Option<Span> {
        self.spans.iter().find(|(given, _)| *given == key).map(|(_, span)| *span)
    }

    /// The token that can mend an error: its option, or else the path.
    pub(super) fn blame(&self, kind: ErrorKind) -> Span {
        let option = match kind {
            ErrorKind::NotFound => self.choice.as_ref().map(|choice| choice.span),
            ErrorKind::Import => self.span_of(OptionKey::Imports),
            ErrorKind::Define => self.span_of(OptionKey::Defines),
            ErrorKind::Option(key) => self.span_of(key),
            _ => None,
        };
        option.unwrap_or(self.path.span())
    }
}

/// An integer literal that a shader's numbers can hold.
struct Literal32(u32);

impl syn::parse::Parse for Literal32 {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        input.parse::<LitInt>()?.base10_parse().map(Self)
    }
}

fn path_and_options(input: ParseStream<'_>) -> syn::Result<(LitStr, TokenStream)> {
    let path = input.parse()?;
    if !input.is_empty() {
        input.parse::<Token![,]>()?;
    }
    Ok((path, input.parse()?))
}

fn binding(input: ParseStream<'_>) -> syn::Result<Choice> {
    let numbers: Vec<_> = Punctuated::<Literal32, Token![,]>::parse_terminated(input)?.into_iter().collect();
    let [Literal32(set), Literal32(binding)] = numbers[..] else { return Err(input.error("expected two numbers")) };
    Ok(Choice::Slot(Slot::Binding { set, binding }))
}

fn imports(entry: &mut Entry<'_>) -> Option<Vec<PathBuf>> {
    let list = entry.list(Punctuated::<LitStr, Token![,]>::parse_terminated)?;
    let resolved: syn::Result<_> = list.value.iter().map(paths::resolve).collect();
    resolved.map_err(|error| entry.errors.at(error.span(), error)).ok()
}

fn defines(entry: &mut Entry<'_>) -> Option<BTreeMap<String, Define>> {
    let list = entry.list(|input: ParseStream<'_>| input.parse_terminated(define, Token![,]))?;
    let mut defines = BTreeMap::new();
    for (ident, value) in list.value {
        let name = ident.unraw().to_string();
        if defines.insert(name.clone(), value).is_some() {
            entry.errors.on(ident, format!("`{name}` is given twice: remove one"));
        }
    }
    Some(defines)
}

fn define(input: ParseStream<'_>) -> syn::Result<(Ident, Define)> {
    let name = Ident::parse_any(input)?;
    let value = match input.parse::<Option<Token![=]>>()? {
        None => Define::Flag(true),
        Some(_) if input.peek(LitBool) => Define::Flag(input.parse::<LitBool>()?.value),
        Some(_) => Define::Number(input.parse::<LitInt>()?.base10_parse()?),
    };
    Ok((name, value))
}

fn source(entry: &mut Entry<'_>) -> Option<Language> {
    let ident = entry.value::<Ident>()?.value;
    let word = ident.to_string();
    let language = LANGUAGES.iter().find(|(name, _)| *name == word);
    if language.is_none() {
        let advice = suggest(&word, &mut LANGUAGES.iter().map(|(name, _)| *name));
        entry.errors.on(ident, format!("unknown language `{word}`: {advice}"));
    }
    language.map(|(_, language)| *language)
}
