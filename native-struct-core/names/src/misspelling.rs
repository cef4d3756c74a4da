//! Finds the name that a user meant.

/// Bytes past these are not compared.
const MAX_LEN: usize = 128;

/// The one of `known` that `word` is a misspelling of, if any is near enough.
#[inline]
pub const fn probably_meant<'a>(word: &str, mut known: &[&'a str]) -> Option<&'a str> {
    let (mut nearest, mut limit) = (None, word.len().div_ceil(3) + 1);
    while let [name, rest @ ..] = known {
        let edits = distance(word, name);
        if edits < limit {
            (nearest, limit) = (Some(*name), edits);
        }
        known = rest;
    }
    nearest
}

/// How many bytes must be added, removed, replaced or swapped to turn one word into the other. Case does not count.
#[inline]
pub const fn distance(from: &str, to: &str) -> usize {
    let (from, to) = (from.as_bytes(), to.as_bytes());
    let (lines, columns) = (min(from.len(), MAX_LEN), min(to.len(), MAX_LEN));
    // The last three lines of the table of distances between the words' starts.
    let mut table = [[0; MAX_LEN + 1]; 3];
    let mut line = 0;
    while line <= lines {
        let (here, above, two_above) = (line % 3, (line + 2) % 3, (line + 1) % 3);
        table[here][0] = line;
        let mut column = 1;
        while column <= columns {
            let mut edits = table[here][column - 1] + 1;
            if line > 0 {
                let differs = !from[line - 1].eq_ignore_ascii_case(&to[column - 1]);
                edits = min(edits, table[above][column] + 1);
                edits = min(edits, table[above][column - 1] + differs as usize);
            }
            let is_swap = line > 1
                && column > 1
                && from[line - 1].eq_ignore_ascii_case(&to[column - 2])
                && from[line - 2].eq_ignore_ascii_case(&to[column - 1]);
            if is_swap {
                edits = min(edits, table[two_above][column - 2] + 1);
            }
            table[here][column] = edits;
            column += 1;
        }
        line += 1;
    }
    table[lines % 3][columns]
}

#[inline]
const fn min(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}

#[test]
fn each_kind_of_edit_counts_once() {
    for word in ["ligt", "lights", "lighd", "ligth"] {
        assert_eq!(distance(word, "Light"), 1, "{word}");
    }
    assert_eq!((distance("", "fog"), distance("FOG", "fog")), (3, 0));
}

#[test]
fn only_a_near_name_is_offered() {
    assert_eq!(probably_meant("std43", &["std140", "std430"]), Some("std430"));
    assert_eq!(probably_meant("metal", &["std140", "std430"]), None);
}
