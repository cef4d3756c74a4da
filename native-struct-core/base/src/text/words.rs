//! Compares and splits words.

#[inline]
pub(crate) const fn is_same_text(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    // From the end, where numbered names differ. rustc counts each call and each turn against a constant's budget.
    while let ([a_rest @ .., x], [b_rest @ .., y]) = (a, b)
        && *x == *y
    {
        (a, b) = (a_rest, b_rest);
    }
    matches!((a, b), ([], []))
}

/// Takes the first word, and the space after it, off `words`.
#[inline]
pub(crate) const fn next_word<'a>(words: &mut &'a str) -> &'a str {
    let (bytes, mut len) = (words.as_bytes(), 0);
    while bytes[len] != b' ' {
        len += 1;
    }
    let (word, rest) = words.split_at(len);
    *words = rest.split_at(1).1;
    word
}

/// Whether `text` has `line`, which starts with its line break.
#[inline]
pub(crate) const fn has_line(text: &str, line: &str) -> bool {
    let (mut rest, mut start) = (text.as_bytes(), 0);
    while let [byte, after @ ..] = rest {
        if *byte == b'\n'
            && let Some((candidate, _)) = text.split_at(start).1.split_at_checked(line.len())
            && is_same_text(candidate, line)
        {
            return true;
        }
        (rest, start) = (after, start + 1);
    }
    false
}
