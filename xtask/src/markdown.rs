//! Finds the fenced blocks of a page.

pub(crate) const FENCE: &str = "```";

/// Each block's language and text.
pub(crate) fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split(FENCE).skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

/// The text of each block in this language.
pub(crate) fn code<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    blocks(page).filter(move |(label, _)| *label == language).map(|(_, text)| text)
}
