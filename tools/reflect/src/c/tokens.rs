//! Splits preprocessed source into tokens.

use super::syntax::is_word_character;

/// The words whose parentheses hold no parameters.
pub(super) const ATTRIBUTES: [&str; 11] = [
    "__attribute__",
    "__attribute",
    "__declspec",
    "__pragma",
    "alignas",
    "_Alignas",
    "_Atomic",
    "decltype",
    "typeof",
    "__typeof",
    "__typeof__",
];

pub(super) fn is_pack_pragma(token: &str) -> bool {
    token.strip_prefix("#pragma").is_some_and(|rest| rest.trim_start().starts_with("pack"))
}

/// Splits the source into words, literals, directives, `::`, `->`, `<<`, `<=` and single characters.
pub(super) fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let len = match first {
            '#' => rest.find('\n').unwrap_or(rest.len()),
            '"' | '\'' => quoted_len(rest, first),
            _ if ["::", "->", "<<", "<="].iter().any(|pair| rest.starts_with(pair)) => 2,
            _ if is_word_character(first) => word_len(rest, first),
            _ => first.len_utf8(),
        };
        let token;
        (token, rest) = rest.split_at(len);
        Some(token)
    })
}

fn quoted_len(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            _ if character == quote || character == '\n' => return at + 1,
            _ => {}
        }
    }
    text.len()
}

/// The length of a name, of a number such as `1'000`, or of a raw string.
fn word_len(text: &str, first: char) -> usize {
    let is_inside = |character| is_word_character(character) || character == '\'' && first.is_ascii_digit();
    let (word, rest) = text.split_at(text.find(|character| !is_inside(character)).unwrap_or(text.len()));
    let raw_string = || {
        let (delimiter, _) = rest.strip_prefix('"')?.split_once('(')?;
        let end = format!("){delimiter}\"");
        Some(rest.find(&end)? + end.len())
    };
    let is_raw = matches!(word, "R" | "LR" | "uR" | "UR" | "u8R");
    word.len() + is_raw.then(raw_string).flatten().unwrap_or(0)
}
