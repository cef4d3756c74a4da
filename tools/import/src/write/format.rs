//! Tokens and comments as text.

use std::fmt::Write;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::model::Target;

/// The formatted text of items.
///
/// # Panics
///
/// If the tokens are not items. Input reaches them only as names and literals, so that would be a bug here.
pub(super) fn items(tokens: TokenStream) -> String {
    prettyplease::unparse(&syn::parse2(tokens).expect("the writer makes only items"))
}

pub(super) fn number(number: usize) -> Literal {
    Literal::usize_unsuffixed(number)
}

pub(super) fn indented(text: &str) -> String {
    text.lines().flat_map(|line| ["    ", line, "\n"]).collect()
}

/// The `cfg` attribute of these targets, with each one's name in a comment.
pub(super) fn cfg(targets: &[Target]) -> String {
    if let [Target { triple, predicate }] = targets {
        return format!("// {triple}\n#[cfg({predicate})]\n");
    }
    let mut text = "#[cfg(any(\n".to_owned();
    for Target { triple, predicate } in targets {
        _ = writeln!(text, "    // {triple}\n    {predicate},");
    }
    text + "))]\n"
}

/// Text as one line of a comment, without the characters that end it, or that rustc refuses in it.
pub(super) fn one_line(text: &str) -> String {
    let is_space = |char: char| !char.is_ascii_graphic() && !char.is_alphanumeric();
    text.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The attributes of docs with these paragraphs.
pub(super) fn docs(paragraphs: &[String]) -> TokenStream {
    let lines = paragraphs.iter().map(|text| doc_line(text)).filter(|line| !line.is_empty());
    let lines = lines.flat_map(|line| [String::new(), format!(" {line}")]).skip(1);
    quote!(#(#[doc = #lines])*)
}

/// Text as one line of docs, in which Markdown finds no link, no HTML and no code that rustdoc would run.
pub(super) fn doc_line(text: &str) -> String {
    let mut line = String::new();
    for char in one_line(text).chars() {
        let is_markup = matches!(char, '\\' | '`' | '~' | '[' | ']' | '<' | '*');
        let may_start_a_block = line.is_empty() && char.is_ascii_punctuation();
        if is_markup || may_start_a_block {
            line.push('\\');
        }
        line.push(char);
    }
    line
}
