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
use crate::attrs::{Attr, ContainerKey, Entry, Exclusive, Key, Literal32, ShaderAttr, Syntax, for_each_option, syntax};
use crate::errors::{Errors, suggest};

pub(super) struct Arguments {
    pub(super) path: LitStr,
    pub(super) choice: Option<Attr<Choice>>,
    pub(super) options: Options,
    /// What the names of an enum's constants start with.
    pub(super) prefix: Option<String>,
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
        syntax(Self::Overrides, "overrides", "overrides"),
        syntax(Self::Prefix, "prefix", "prefix = \"BLEND_\""),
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
        let mut this = Self { path, choice: None, options: Options::default(), prefix: None, spans: Vec::new() };
        let mut choice = Exclusive::UNSET;
        for_each_option(options, &mut Vec::new(), errors, |key, mut entry| this.set(key, &mut entry, &mut choice));
        Some(Self { choice: choice.into_value(), ..this })
    }

    /// On a struct, `entry` by itself is the choice.
    pub(super) fn choose_by_entry(&mut self) {
        if let (None, Some(span)) = (&self.choice, self.span_of(OptionKey::Entry)) {
            self.choice = self.options.entry.take().map(|entry| Attr { span, value: Choice::Entry(entry) });
        }
    }

    /// Refuses each option that would change nothing for `place`. Those that say how to read a shader apply everywhere.
    pub(super) fn allow_only(&self, keys: &[OptionKey], place: &str, errors: &mut Errors) {
        for (key, span) in &self.spans {
            let is_for_reading = matches!(key, OptionKey::Imports | OptionKey::Defines | OptionKey::Source);
            if !is_for_reading && !keys.contains(key) {
                errors.at(*span, format!("`{}` does not apply to {place}: remove it", key.name()));
            }
        }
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
            OptionKey::Overrides => drop(entry.flag()),
            OptionKey::Prefix => self.prefix = entry.value::<LitStr>().map(|attr| attr.value.value()),
            OptionKey::Source => options.language = source(entry),
        }
    }

    pub(super) fn span_of(&self, key: OptionKey) -> Option<Span> {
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
    for (name, span, value) in list.value {
        if defines.insert(name.clone(), value).is_some() {
            entry.errors.at(span, format!("`{name}` is given twice: remove one"));
        }
    }
    Some(defines)
}

/// A number in place of the name is the id of a specialization constant.
fn define(input: ParseStream<'_>) -> syn::Result<(String, Span, Define)> {
    let span = input.span();
    let name = match input.parse::<Option<LitInt>>()? {
        Some(id) => id.base10_digits().into(),
        None => Ident::parse_any(input)?.unraw().to_string(),
    };
    let value = match input.parse::<Option<Token![=]>>()? {
        None => Define::Flag(true),
        Some(_) if input.peek(LitBool) => Define::Flag(input.parse::<LitBool>()?.value),
        Some(_) => Define::Number(input.parse::<LitInt>()?.base10_parse()?),
    };
    Ok((name, span, value))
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
