//! Splits `#[native(…)]` into entries and reads their values. A bad entry does not hide the ones after it.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, LitInt, LitStr, Meta};

use super::keys::Key;
use crate::errors::{Errors, suggest};
use crate::precedence;

/// An attribute's value, and where its key is, for errors.
pub(crate) struct Attr<T> {
    pub(crate) span: Span,
    pub(crate) value: T,
}

/// A user's expression. It stays tokens, because parsing all of Rust would need syn's slow `full` feature.
pub(crate) struct Expr(pub(crate) Vec<TokenTree>);

/// An integer literal that a shader's numbers can hold.
#[cfg_attr(not(any(feature = "build-spirv", feature = "build-wgsl")), expect(dead_code))]
pub(crate) struct Literal32(pub(crate) u32);

impl Parse for Literal32 {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        input.parse::<LitInt>()?.base10_parse().map(Self)
    }
}

/// `key`, `key = value` or `key(value)`.
pub(crate) struct Entry<'e> {
    name: &'static str,
    example: &'static str,
    pub(crate) span: Span,
    /// What follows the key.
    rest: Vec<TokenTree>,
    pub(crate) errors: &'e mut Errors,
}

/// A value that several keys set, of which only one may be given.
pub(crate) struct Exclusive<T> {
    /// The key that set it.
    given: Option<(&'static str, T)>,
}

impl<T> Exclusive<T> {
    pub(crate) const UNSET: Self = Self { given: None };

    pub(crate) fn into_value(self) -> Option<T> {
        self.given.map(|(_, value)| value)
    }
}

/// Calls `visit` on each entry that has a known key and is not a repetition.
pub(super) fn for_each_entry<K: Key>(attrs: &[Attribute], errors: &mut Errors, mut visit: impl FnMut(K, Entry<'_>)) {
    let mut seen = Vec::new();
    for attr in attrs.iter().filter(|attr| attr.path().is_ident("native")) {
        if let Meta::List(list) = &attr.meta {
            for_each_option(list.tokens.clone(), &mut seen, errors, &mut visit);
        } else {
            errors.on(attr, format!("write the options in parentheses, as in `#[native({})]`", K::ALL[0].example));
        }
    }
}

/// The same for one list. `seen` has the keys that were given before it.
pub(crate) fn for_each_option<K: Key>(
    list: TokenStream,
    seen: &mut Vec<K>,
    errors: &mut Errors,
    mut visit: impl FnMut(K, Entry<'_>),
) {
    for mut rest in split_at_commas(list) {
        let ident = match rest.remove(0) {
            TokenTree::Ident(ident) => ident,
            other => {
                errors.on(other, format!("expected an option, as in `{}`", K::example_in_place()));
                continue;
            }
        };
        let word = ident.to_string();
        match K::find(&word) {
            None => errors.on(ident, unknown_key::<K>(&word)),
            Some(syntax) if seen.contains(&syntax.key) && !syntax.key.may_repeat() => {
                errors.on(ident, format!("`{word}` is given twice: remove one"));
            }
            Some(syntax) => {
                seen.push(syntax.key);
                let entry = Entry { name: syntax.name, example: syntax.example, span: ident.span(), rest, errors };
                visit(syntax.key, entry);
            }
        }
    }
}

fn unknown_key<K: Key>(word: &str) -> String {
    if K::Misplaced::find(word).is_some() {
        format!("`{word}` does not belong here: it goes on {}", K::PLACE_OF_MISPLACED)
    } else {
        format!("unknown attribute `{word}`: {}", suggest(word, &mut K::ALL.iter().map(|syntax| syntax.name)))
    }
}

/// Splits at each comma that is not inside the generic arguments of a path. No piece is empty.
fn split_at_commas(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let mut pieces = Vec::new();
    let mut piece = Vec::new();
    let mut depth = 0_usize;
    for token in tokens {
        match (&token, punct(&token)) {
            // A whole entry from a `$option:meta` of a `macro_rules!`.
            (TokenTree::Group(group), _) if piece.is_empty() && group.delimiter() == Delimiter::None => {
                piece.extend(group.stream());
                continue;
            }
            (_, Some(',')) if depth == 0 => {
                pieces.push(std::mem::take(&mut piece));
                continue;
            }
            // After an operand `<` compares, and after `<` it shifts. After other punctuation it opens arguments.
            (_, Some('<')) if depth > 0 || piece.last().and_then(punct).is_some_and(|last| last != '<') => depth += 1,
            (_, Some('>')) if piece.last().and_then(punct) != Some('-') => depth = depth.saturating_sub(1),
            _ => {}
        }
        piece.push(token);
    }
    pieces.push(piece);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn punct(token: &TokenTree) -> Option<char> {
    match token {
        TokenTree::Punct(punct) => Some(punct.as_char()),
        _ => None,
    }
}

impl Entry<'_> {
    pub(crate) fn is_flag(&self) -> bool {
        self.rest.is_empty()
    }

    /// `key`
    pub(crate) fn flag(&mut self) -> Option<Span> {
        if !self.is_flag() {
            self.errors
                .on(TokenStream::from_iter(std::mem::take(&mut self.rest)), format!("write `{}` alone", self.name));
        }
        Some(self.span)
    }

    /// `key = expression`
    pub(crate) fn expr(&mut self) -> Option<Attr<Expr>> {
        let mut tokens = self.assigned()?;
        precedence::protect(&mut tokens);
        Some(Attr { span: self.span, value: Expr(tokens) })
    }

    fn assigned(&mut self) -> Option<Vec<TokenTree>> {
        if self.rest.len() < 2 || punct(&self.rest[0]) != Some('=') {
            return self.malformed(self.span);
        }
        Some(self.rest.split_off(1))
    }

    /// `key = value`
    pub(crate) fn value<T: Parse>(&mut self) -> Option<Attr<T>> {
        let tokens = self.assigned()?;
        let span = tokens[0].span();
        self.parse(T::parse, tokens.into_iter().collect(), span)
    }

    /// `key = "name"`
    pub(crate) fn name(&mut self) -> Option<String> {
        let literal = self.value::<LitStr>()?.value;
        let name = literal.value();
        if is_name(&name) { Some(name) } else { self.malformed(literal.span()) }
    }

    /// `key(value)`
    pub(crate) fn list<P: Parser>(&mut self, parser: P) -> Option<Attr<P::Output>> {
        match &self.rest[..] {
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis && !group.stream().is_empty() => {
                self.parse(parser, group.stream(), group.span())
            }
            _ => self.malformed(self.span),
        }
    }

    fn parse<P: Parser>(&mut self, parser: P, tokens: TokenStream, span: Span) -> Option<Attr<P::Output>> {
        match parser.parse2(tokens) {
            Ok(value) => Some(Attr { span: self.span, value }),
            Err(_) => self.malformed(span),
        }
    }

    fn malformed<T>(&mut self, span: Span) -> Option<T> {
        self.errors.at(span, format!("malformed `{}`: write it as in `{}`", self.name, self.example));
        None
    }

    /// Sets a value that this key shares with others.
    pub(crate) fn set<T>(&mut self, slot: &mut Exclusive<T>, value: Option<T>) {
        match slot.given {
            None => slot.given = value.map(|value| (self.name, value)),
            Some((rival, _)) => self.errors.at(self.span, format!("`{}` contradicts `{rival}`: remove one", self.name)),
        }
    }

    /// `key`, which stands for one of several values.
    pub(crate) fn choose<T>(&mut self, slot: &mut Exclusive<Attr<T>>, value: T) {
        let attr = self.flag().map(|span| Attr { span, value });
        self.set(slot, attr);
    }
}

/// Whether `text` can name something on the other side. The descriptor separates names with a control character.
fn is_name(text: &str) -> bool {
    !text.trim().is_empty() && !text.contains(char::is_control)
}
