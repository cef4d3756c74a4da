//! Tells a file that is stale from one that was only formatted.

use proc_macro2::{TokenStream, TokenTree};

/// Whether two modules differ only as rustfmt may make them differ: in spaces, commas and the order of imports.
pub(crate) fn is_same_code(ours: &str, theirs: &str) -> bool {
    ours == theirs || words(ours).is_some_and(|ours| Some(ours) == words(theirs))
}

fn words(source: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    add_words(&mut words, source.replace("\r\n", "\n").parse().ok()?);
    for statement in words.split_mut(|word| word == ";") {
        if statement.iter().any(|word| word == "use") {
            statement.sort();
        }
    }
    Some(words)
}

fn add_words(words: &mut Vec<String>, tokens: TokenStream) {
    for token in tokens {
        match token {
            TokenTree::Group(group) => {
                words.push(format!("<{:?}>", group.delimiter()));
                add_words(words, group.stream());
                words.push("<end>".to_owned());
            }
            TokenTree::Punct(punct) if punct.as_char() == ',' => {}
            other => words.push(other.to_string()),
        }
    }
}
