//! Makes sure that what a user names stays a name, and never becomes code or a flag.

use std::path::Path;

use super::error::Error;
use super::language::Language;

/// Whether `name` is a typedef name or a tag with its keyword. In C++ it may have scopes and template arguments.
pub fn is_type_name(name: &str, language: Language) -> bool {
    let name = match name.trim().split_once(' ') {
        Some(("struct" | "union", tag)) => tag.trim(),
        Some(("class", tag)) if language.is_cpp() => tag.trim(),
        _ => name.trim(),
    };
    is_constant_name(name, language)
}

/// Whether `name` is an identifier. In C++ it may have scopes and template arguments.
pub(super) fn is_constant_name(name: &str, language: Language) -> bool {
    if !language.is_cpp() {
        return is_identifier(name);
    }
    let outline = without_template_arguments(name.strip_prefix("::").unwrap_or(name));
    outline.is_some_and(|outline| outline.split("::").all(|part| is_identifier(part.trim())))
}

/// Turns `sim::Row<float, 4>` into `sim::Row`, if the brackets hold only types and numbers.
fn without_template_arguments(name: &str) -> Option<String> {
    let (mut outline, mut depth) = (String::new(), 0_usize);
    for character in name.chars() {
        match character {
            '<' => depth += 1,
            '>' => {
                depth = depth.checked_sub(1)?;
                outline.push(' ');
            }
            _ if depth == 0 => outline.push(character),
            _ if is_word_character(character) || " ,:*-[]".contains(character) => {}
            _ => return None,
        }
    }
    (depth == 0).then_some(outline)
}

pub(super) fn is_word_character(character: char) -> bool {
    character == '_' || character.is_alphanumeric()
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_numeric()) && name.chars().all(is_word_character)
}

/// The directive that includes `header`.
pub(super) fn include(header: &Path) -> Result<String, Error> {
    match header.to_str() {
        Some(name) if !name.is_empty() && !name.contains(|c: char| c == '"' || c.is_control()) => {
            Ok(format!("#include \"{name}\"\n"))
        }
        _ => Err(Error::new(
            format!("{header:?} cannot be the name of a header"),
            "A name is UTF-8 text on one line, without `\"`. An include directory may have any path.",
        )),
    }
}

/// The flag that defines a macro.
pub(super) fn define(name: &str, value: &str) -> Result<String, Error> {
    if !is_identifier(name) {
        return Err(Error::new(format!("cannot define {name:?}: it is not a C identifier"), ""));
    }
    if !is_plain_value(value) {
        let rule = "A value is one line, with closed quotes, and no `;`, brace, `#`, `\\` or comment outside them.";
        return Err(Error::new(format!("cannot define `{name}` as {value:?}"), rule));
    }
    Ok(format!("-D{name}={value}"))
}

/// Whether `value` can neither end a declaration nor start a directive or a comment.
fn is_plain_value(value: &str) -> bool {
    const FORBIDDEN: [&str; 12] = [";", "{", "}", "#", "\\", "/*", "//", "<%", "%>", "%:", "??", "_Pragma"];
    let (mut quote, mut has_quotes, mut has_digit_separator) = (None, false, false);
    let mut characters = value.char_indices();
    while let Some((at, character)) = characters.next() {
        match (quote, character) {
            (None, '\'') if may_end_in_number(&value[..at]) => has_digit_separator = true,
            // A raw string has other rules for its end.
            (None, '"') if value[..at].ends_with('R') => return false,
            (None, '"' | '\'') => (quote, has_quotes) = (Some(character), true),
            (None, _) if FORBIDDEN.iter().any(|token| value[at..].starts_with(token)) => return false,
            (Some(_), '\\') => _ = characters.next(),
            (Some(open), _) if open == character => quote = None,
            _ => {}
        }
    }
    // Before C23 a digit separator opens a quote, which would turn the others inside out.
    quote.is_none() && !(has_quotes && has_digit_separator) && !value.contains(|c: char| c.is_control() && c != '\t')
}

/// Whether a `'` after `text` may be a digit separator, as in `1'000`.
fn may_end_in_number(text: &str) -> bool {
    let start = text.trim_end_matches(|character| is_word_character(character) || "'.+-".contains(character));
    let word = &text[start.len()..];
    let has_digit = word.contains(|character: char| character.is_ascii_digit());
    // `u8'a'` is a character with a prefix.
    (word.ends_with(is_word_character) && has_digit && word != "u8") || word.ends_with('.')
}
