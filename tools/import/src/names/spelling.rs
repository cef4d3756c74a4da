//! What all kinds of name have in common.

use std::collections::HashMap;
use std::hash::Hash;

use native_struct_reflect::names::identifier;
use proc_macro2::{Ident, Span};
use unicode_ident::{is_xid_continue, is_xid_start};
use unicode_normalization::UnicodeNormalization;

/// The one form of all that spell the same letters. rustc takes some such forms for one name, and warns of the others.
pub(super) fn normalized(name: &str) -> String {
    name.nfkc().collect()
}

/// The words of a name, which hold only what Rust allows in one: `maxQPValue` gives `max`, `QP` and `Value`.
pub(super) fn words(name: &str) -> Vec<String> {
    let mut words = Vec::new();
    for run in normalized(name).split(|char| char == '_' || !is_xid_continue(char)) {
        let (mut start, mut last_cased) = (0, None::<char>);
        for (at, char) in run.char_indices() {
            let is_before_lowercase = run[at + char.len_utf8()..].starts_with(char::is_lowercase);
            if char.is_uppercase() && last_cased.is_some_and(|last| last.is_lowercase() || is_before_lowercase) {
                words.push(run[start..at].to_owned());
                start = at;
            }
            if char.is_uppercase() || char.is_lowercase() {
                last_cased = Some(char);
            }
        }
        words.extend((!run.is_empty()).then(|| run[start..].to_owned()));
    }
    words
}

/// The word with its first letter as a capital.
pub(super) fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The words as one name, after `stem` if the first does not start with a letter.
pub(super) fn joined(words: impl IntoIterator<Item = String>, stem: &str, separator: &str) -> String {
    let name = normalized(&Vec::from_iter(words).join(separator));
    match name.chars().next() {
        Some(first) if is_xid_start(first) => name,
        Some(_) => normalized(&format!("{stem}{separator}{name}")),
        None => stem.to_owned(),
    }
}

/// The first of `name`, `name2`, `name3`… that `claim` accepts.
pub(super) fn numbered(name: &str, separator: &str, mut claim: impl FnMut(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1_usize;
    while !claim(&candidate) {
        number += 1;
        candidate = format!("{}{separator}{number}", name.trim_end_matches('_'));
    }
    candidate
}

/// Gives each owner the name that it prefers, or that name with a number if an earlier owner has claimed it.
pub(super) fn share_out<Owner: Eq + Hash>(
    mut preferences: Vec<(Owner, String)>,
    separator: &str,
    mut claim: impl FnMut(&str) -> bool,
) -> HashMap<Owner, String> {
    let mut names: HashMap<_, _> = preferences.extract_if(.., |(_, preferred)| claim(preferred)).collect();
    // Numbers come last, so that they take no name that another owner prefers.
    for (owner, preferred) in preferences {
        names.entry(owner).or_insert_with(|| numbered(&preferred, separator, &mut claim));
    }
    names
}

/// The token of a name that this module made.
pub(crate) fn ident(name: &str) -> Ident {
    let spelling = identifier(name);
    match spelling.strip_prefix("r#") {
        Some(keyword) => Ident::new_raw(keyword, Span::call_site()),
        None => Ident::new(&spelling, Span::call_site()),
    }
}
