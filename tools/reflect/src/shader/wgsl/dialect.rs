//! Tells naga_oil's preprocessor from C's. The two share their lines, but read some of them differently.

use std::ops::BitOr;

use super::lexer::{Lexer, integer, is_name, is_word};

/// What a shader's own text shows of its preprocessor.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DialectSigns {
    /// `#define_import_path`, or an `#import` of a module's items.
    pub(super) of_naga_oil: bool,
    /// Something that naga_oil lacks, such as `#include`, `#undef`, `#elif` or WESL's `@if`.
    pub(super) of_another: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    /// The last `#define` of a name holds in the whole shader, whatever conditions it stands under.
    NagaOil,
    /// A `#define` holds from its line on.
    C,
    /// There are signs of neither or of both, so only what both read alike is certain.
    Unknown,
}

/// What naga_oil makes of a condition that is not in its grammar, where it gives no error.
#[derive(Clone, Copy, Debug)]
pub(super) enum Misreading {
    /// The condition ends at this offset.
    EndsAt(usize),
    /// The branch is never taken, since the line is not seen.
    Ignored,
    /// The line is a plain `#else`.
    Else,
}

impl DialectSigns {
    pub(super) fn dialect(self) -> Dialect {
        match (self.of_naga_oil, self.of_another) {
            (true, false) => Dialect::NagaOil,
            (false, true) => Dialect::C,
            _ => Dialect::Unknown,
        }
    }
}

impl BitOr for DialectSigns {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { of_naga_oil: self.of_naga_oil | other.of_naga_oil, of_another: self.of_another | other.of_another }
    }
}

impl Misreading {
    /// The end of a sentence that starts "naga_oil reads".
    pub(super) fn explain(self) -> &'static str {
        match self {
            Self::EndsAt(_) => "only the first name or comparison of this condition: give each its own line",
            Self::Ignored => "no `#elif`, and never takes this branch: write `#else ifdef A` or `#else if A == 1`",
            Self::Else => "this line as a plain `#else`: write `#else ifdef A` or `#else if A == 1`",
        }
    }
}

/// Where naga_oil's grammar ends on the rest of a line: after the name of an `#ifdef`, or an `#if`'s `NAME >= 4`.
pub(super) fn naga_oil_condition_end(keyword: &str, mut line: Lexer<'_>) -> Option<usize> {
    line.next_on_line().filter(|name| is_name(name.text))?;
    if keyword == "if" {
        let mut sign = || line.next_if(|sign| !sign.starts_line && matches!(sign.text, "=" | "!" | "<" | ">"));
        sign()?;
        sign();
        line.eat("-");
        let value = line.next_on_line().filter(|value| is_word(value.text))?.text;
        (integer(value).is_some() || value == "true" || value == "false").then_some(())?;
    }
    Some(line.offset())
}
