//! Tells padding from data by a member's name.

use crate::likeness::after_letters;

/// The words that name padding, whatever their case.
const FILLER_WORDS: [&str; 4] = ["padding", "pad", "reserved", "unused"];

/// Whether a shader's member of this name only fills space. `_` and a capital, as in Unity's `_Tint`, starts a real name.
#[inline]
pub const fn is_padding(name: &str) -> bool {
    match name.as_bytes() {
        [b'_', b'A'..=b'Z', ..] => is_filler(name),
        [b'_', ..] => true,
        _ => false,
    }
}

/// Whether the name's first word is a filler's: `_pad0` and `_UnusedBits`, but not `_Paddle`.
#[inline]
pub const fn is_filler(name: &str) -> bool {
    let mut index = 0;
    while index < FILLER_WORDS.len() {
        match after_letters(name.as_bytes(), FILLER_WORDS[index].as_bytes()) {
            None | Some([b'a'..=b'z', ..]) => index += 1,
            Some(_) => return true,
        }
    }
    false
}
