//! Tells padding from data by a member's name.

use heck::ToSnakeCase;

const WORDS: [&str; 4] = ["pad", "padding", "reserved", "unused"];

/// Whether the name starts with `_`, and one of its words says that it only fills space.
///
/// `_` and a capital, as in Unity's `_Tint`, starts a real name, so there that word must be the only one.
pub(crate) fn is_padding(member: &str) -> bool {
    let Some(name) = member.strip_prefix('_') else { return false };
    let snake_case = name.to_snake_case();
    let mut words = snake_case.split(|char: char| !char.is_alphabetic()).filter(|word| !word.is_empty());
    if name.starts_with(char::is_uppercase) {
        words.next().is_some_and(|first| WORDS.contains(&first)) && words.next().is_none()
    } else {
        words.any(|word| WORDS.contains(&word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_word_makes_padding() {
        for name in ["_pad", "__pad0", "_padA", "_Pad1", "_RESERVED", "_webgl2_padding_12b", "__glibc_reserved4"] {
            assert!(is_padding(name), "{name}");
        }
        for name in ["pad", "reserved", "_", "_paddle", "_Paddle", "_keypad", "_spade", "_PadSize", "_LightPadding"] {
            assert!(!is_padding(name), "{name}");
        }
    }
}
