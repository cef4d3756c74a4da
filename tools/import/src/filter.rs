//! Chooses types by their names on the other side.

use native_struct_reflect::names::nearest_advice;
use regex_lite::Regex;

use crate::error::{Error, Result};

/// The patterns of `--type`.
pub(crate) struct Filter {
    patterns: Vec<Pattern>,
}

struct Pattern {
    text: String,
    whole_name: Regex,
}

impl Filter {
    pub(crate) fn new(patterns: &[String]) -> Result<Self> {
        let compile = |text: &String| {
            // By itself first, so that `a)|(b` cannot close the group around it.
            let whole_name = Regex::new(text).and_then(|_| Regex::new(&format!("^(?:{text})$")));
            match whole_name {
                Ok(whole_name) => Ok(Pattern { text: text.clone(), whole_name }),
                Err(error) => Err(Error::new(format!("`{text}` is not a regular expression: {error}{}", hint(text)))),
            }
        };
        Ok(Self { patterns: patterns.iter().map(compile).collect::<Result<_>>()? })
    }

    /// Whether no pattern was given, so that the source's own choice applies.
    pub(crate) fn is_empty(&self) -> bool {
        self.patterns.is_empty()
    }

    pub(crate) fn matches(&self, name: &str) -> bool {
        self.patterns.iter().any(|pattern| pattern.whole_name.is_match(name))
    }

    /// Fails if some pattern matches none of `names`, and lists the nearest.
    pub(crate) fn check(&self, names: &[impl AsRef<str>]) -> Result<()> {
        let names = || names.iter().map(AsRef::as_ref);
        let unmatched = self.patterns.iter().filter(|pattern| !names().any(|name| pattern.whole_name.is_match(name)));
        let lines = unmatched.map(|Pattern { text, .. }| {
            let advice = nearest_advice(&text.replace(".*", "").replace('*', ""), names());
            format!("no type matches `{text}`: {advice}{}", hint(text))
        });
        let message = lines.collect::<Vec<_>>().join("\n");
        if message.is_empty() { Ok(()) } else { Err(Error::new(message)) }
    }
}

/// For those who wrote a shell's wildcard.
fn hint(pattern: &str) -> &'static str {
    if pattern.replace(".*", "").contains('*') { " (for any text, write `.*`)" } else { "" }
}
