//! Tells padding from data by a name.

use crate::likeness::is_alike;

/// Whether a member of this name only fills space: it is a filler's, or is `_` and at most one letter, as `_p1` is.
///
/// `_` and a capital, as in Unity's `_K`, starts a real name.
#[inline]
pub const fn is_padding(name: &str) -> bool {
    let [b'_', ..] = name.as_bytes() else { return false };
    let (word, after) = first_word(name);
    let is_short = matches!(word.as_bytes(), [] | [b'a'..=b'z']) && first_word(after).0.is_empty();
    is_short || is_filler(name)
}

/// Whether the name starts with `_`, and one of its words says that it only fills space.
///
/// After `_` and a capital, "pad" and "padding" count only alone: `_Pad0` is a filler, and `_PadSize` is not.
#[inline]
pub const fn is_filler(name: &str) -> bool {
    let [b'_', rest @ ..] = name.as_bytes() else { return false };
    let (mut word, mut after) = first_word(name);
    let pad_counts = !matches!(rest, [b'A'..=b'Z', ..]) || first_word(after).0.is_empty();
    while !word.is_empty() {
        if is_filling_word(word, pad_counts) {
            return true;
        }
        (word, after) = first_word(after);
    }
    false
}

#[inline]
const fn is_filling_word(word: &str, pad_counts: bool) -> bool {
    is_alike(word, "reserved")
        || is_alike(word, "unused")
        || pad_counts && (is_alike(word, "pad") || is_alike(word, "padding"))
}

/// Whether one of the name's words says more than that it fills space, as `width` does.
#[inline]
const fn has_meaning(name: &str) -> bool {
    let (mut word, mut after) = first_word(name);
    while !word.is_empty() && (word.len() == 1 || is_filling_word(word, true)) {
        (word, after) = first_word(after);
    }
    !word.is_empty()
}

/// Whether a Rust field that starts with `_` holds the data of the member that it is named after.
///
/// `_time` holds that of `time`, and `_pad_width` that of `pad_width`. `_reserved` only says that `reserved` is padding.
#[inline]
pub const fn fills(field: &str, member: &str) -> bool {
    !is_padding(member) && (!is_filler(field) || has_meaning(field) || matches!(member.as_bytes(), [b'_', ..]))
}

/// Whether a Rust field is `member` with a `_` that only keeps rustc from calling it dead code.
#[inline]
pub const fn is_muted(field: &str, member: &str) -> bool {
    matches!(field.as_bytes(), [b'_', ..]) && is_alike(field, member) && fills(field, member)
}

/// The first word, and what follows it. A word ends at a digit, at `_`, and before a capital that follows a small letter.
#[inline]
const fn first_word(name: &str) -> (&str, &str) {
    let (mut rest, mut start) = (name.as_bytes(), 0);
    while let [b'_' | b'0'..=b'9', after @ ..] = rest {
        (rest, start) = (after, start + 1);
    }
    let mut len = 0;
    while let [letter, after @ ..] = rest
        && !matches!(letter, b'_' | b'0'..=b'9')
    {
        (rest, len) = (after, len + 1);
        if let (b'a'..=b'z', [b'A'..=b'Z', ..]) = (letter, after) {
            break;
        }
    }
    name.split_at(start).1.split_at(len)
}

#[test]
fn only_a_whole_word_makes_a_filler() {
    for name in ["_pad", "__pad0", "_padA", "_Pad1", "_UnusedBits", "_webgl2_padding_12b", "__glibc_reserved4"] {
        assert!(is_filler(name) && is_padding(name), "{name}");
    }
    for name in ["pad", "reserved", "_time", "_paddle", "_Paddle", "_keypad", "_spade", "_PadSize", "_LightPadding"] {
        assert!(!is_filler(name) && !is_padding(name), "{name}");
    }
}

#[test]
fn at_most_one_small_letter_is_padding() {
    for name in ["_", "_0", "_12", "_p1", "__a", "_1_x"] {
        assert!(is_padding(name) && !is_filler(name), "{name}");
    }
    for name in ["p", "_uv", "_x_y", "_K", "_α"] {
        assert!(!is_padding(name), "{name}");
    }
}

#[test]
fn only_a_bare_filler_stands_for_padding_of_its_name() {
    assert!(fills("_time", "time") && fills("_pad_width", "pad_width"));
    assert!(!fills("_pad0", "pad0") && !fills("_pad_a", "pad_a") && !fills("_pad_width", "_pad_width"));
}
