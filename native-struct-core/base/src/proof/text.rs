//! Compares text in a `const fn`, where `==` on strings is not available.

/// Words longer than this are never taken for a misspelling.
const MAX_WORD: usize = 32;

#[inline]
pub(crate) const fn is_same_text(a: &str, b: &str) -> bool {
    if a.len() != b.len() {
        return false;
    }
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b)
        && *x == *y
    {
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty()
}

/// How many bytes must be added, removed or replaced to turn one word into the other, whatever their case.
#[inline]
pub(crate) const fn edit_distance(from: &str, to: &str) -> usize {
    let (from, to) = (from.as_bytes(), to.as_bytes());
    if from.len() > MAX_WORD || to.len() > MAX_WORD {
        return usize::MAX;
    }
    let (mut row, mut column) = ([0; MAX_WORD + 1], 0);
    while column <= to.len() {
        row[column] = column;
        column += 1;
    }
    let mut line = 0;
    while line < from.len() {
        let (mut diagonal, mut column) = (row[0], 0);
        row[0] = line + 1;
        while column < to.len() {
            let replaced = diagonal + !from[line].eq_ignore_ascii_case(&to[column]) as usize;
            let shifted = 1 + if row[column] < row[column + 1] { row[column] } else { row[column + 1] };
            diagonal = row[column + 1];
            row[column + 1] = if replaced < shifted { replaced } else { shifted };
            column += 1;
        }
        line += 1;
    }
    row[to.len()]
}
