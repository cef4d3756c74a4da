//! What all kinds of name have in common.

use std::collections::HashMap;
use std::hash::Hash;

use native_struct_reflect::names::identifier;
use proc_macro2::{Ident, Span};

/// The name with `_` in place of each character that Rust refuses or warns of.
pub(super) fn ascii(name: &str) -> String {
    name.chars().map(|char| if char.is_ascii_alphanumeric() { char } else { '_' }).collect()
}

/// The name, after `stem` if it does not start with a letter.
pub(super) fn starting_with_letter(name: String, stem: &str, separator: &str) -> String {
    match name.chars().next() {
        Some(first) if first.is_ascii_alphabetic() => name,
        Some(_) => format!("{stem}{separator}{name}"),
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
