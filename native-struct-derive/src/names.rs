//! Makes the names of generated items, and the names on the other side.

use proc_macro2::{Ident, Span};

/// A user's identifier, from which generated names are made.
pub(crate) struct Stem {
    /// Without `r#`.
    pub(crate) text: String,
    is_raw: bool,
    /// At the user's token, for errors and editors, but in the macro's context, so that lints leave the item alone.
    pub(crate) span: Span,
}

impl Stem {
    pub(crate) fn of(ident: &Ident) -> Self {
        let written = ident.to_string();
        let (text, is_raw) = match written.strip_prefix("r#") {
            Some(text) => (text.to_owned(), true),
            None => (written, false),
        };
        // `gen` is a keyword in this crate's edition, but need not be one in the user's.
        Self { is_raw: is_raw || text == "gen", text, span: Span::call_site().located_at(ident.span()) }
    }

    pub(crate) fn is_padding(&self) -> bool {
        self.text.starts_with('_')
    }

    /// The identifier of a name that was made from this stem.
    pub(crate) fn ident(&self, name: &str) -> Ident {
        if self.is_raw && name == self.text { Ident::new_raw(name, self.span) } else { Ident::new(name, self.span) }
    }
}

/// How `rename_all` turns a `snake_case` name into the other side's.
#[derive(Clone, Copy)]
pub(crate) enum RenameRule {
    Camel,
    Pascal,
    Snake,
    ScreamingSnake,
    Lower,
    Upper,
}

impl RenameRule {
    pub(crate) const ALL: [(&str, Self); 6] = [
        ("camelCase", Self::Camel),
        ("PascalCase", Self::Pascal),
        ("snake_case", Self::Snake),
        ("SCREAMING_SNAKE_CASE", Self::ScreamingSnake),
        ("lowercase", Self::Lower),
        ("UPPERCASE", Self::Upper),
    ];

    pub(crate) fn apply(self, name: &str) -> String {
        match self {
            Self::Camel => capitalize_words(name, false),
            Self::Pascal => capitalize_words(name, true),
            Self::Snake => name.to_owned(),
            Self::ScreamingSnake => name.to_uppercase(),
            Self::Lower => name.to_lowercase().replace('_', ""),
            Self::Upper => name.to_uppercase().replace('_', ""),
        }
    }
}

/// Drops the underscores, and starts each word after one with a capital.
fn capitalize_words(name: &str, mut is_capital: bool) -> String {
    let mut output = String::new();
    for letter in name.chars() {
        match letter {
            '_' => {}
            _ if is_capital => output.extend(letter.to_uppercase()),
            _ => output.push(letter),
        }
        is_capital = letter == '_';
    }
    output
}

pub(crate) fn joined(prefix: &str, text: &str, suffix: &str) -> String {
    String::with_capacity(prefix.len() + text.len() + suffix.len()) + prefix + text + suffix
}
