//! Whether two names are spellings of one.

/// Whether two names differ in no more than case and underscores.
#[inline]
pub const fn is_alike(a: &str, b: &str) -> bool {
    match after_letters(a.as_bytes(), b.as_bytes()) {
        Some(rest) => without_leading_underscores(rest).is_empty(),
        None => false,
    }
}

/// A number that is the same for names that are alike. It is FNV-1a.
#[inline]
pub const fn likeness_hash(name: &str) -> u32 {
    let (mut hash, mut bytes) = (0x811C_9DC5_u64, name.as_bytes());
    while let [byte, rest @ ..] = bytes {
        const SMALL_LETTER: u8 = 0x20;
        if *byte != b'_' {
            hash = ((hash ^ (*byte | SMALL_LETTER) as u64) * 0x0100_0193) & 0xFFFF_FFFF;
        }
        bytes = rest;
    }
    hash as u32
}

/// Whether a vertex input is named after a field, as `inBaseColor`, `input.base_color` and `a_base_color` are.
#[inline]
pub const fn is_input_of(input: &str, field: &str) -> bool {
    let (mut rest, mut name) = (input.as_bytes(), input);
    while let [first, after @ ..] = rest {
        rest = after;
        if *first == b'.' {
            name = input.split_at(input.len() - rest.len()).1;
        }
    }
    match name.as_bytes() {
        _ if is_alike(name, field) => true,
        [b'i', b'n', b'_' | b'A'..=b'Z', ..] => is_alike(name.split_at(2).1, field),
        [b'a', b'_' | b'A'..=b'Z', ..] => is_alike(name.split_at(1).1, field),
        _ => false,
    }
}

/// Whether `name` starts or ends with the letters of `word`, as `color_0` and `instanceColor` do with `color`.
#[inline]
pub const fn starts_or_ends_with(name: &str, word: &str) -> bool {
    if after_letters(name.as_bytes(), word.as_bytes()).is_some() {
        return true;
    }
    let mut rest = name.as_bytes();
    while let [_, after @ ..] = rest {
        if matches!(after_letters(rest, word.as_bytes()), Some([])) {
            return true;
        }
        rest = after;
    }
    false
}

/// What follows `start` in `name`, if that starts so. Case and underscores do not count.
#[inline]
const fn after_letters<'a>(mut name: &'a [u8], mut start: &[u8]) -> Option<&'a [u8]> {
    loop {
        (name, start) = match (name, start) {
            (_, []) => return Some(name),
            (_, [b'_', start_rest @ ..]) => (name, start_rest),
            ([b'_', name_rest @ ..], _) => (name_rest, start),
            ([letter, name_rest @ ..], [wanted, start_rest @ ..])
                if *letter == *wanted || letter.eq_ignore_ascii_case(wanted) =>
            {
                (name_rest, start_rest)
            }
            _ => return None,
        };
    }
}

#[inline]
const fn without_leading_underscores(mut name: &[u8]) -> &[u8] {
    while let [b'_', rest @ ..] = name {
        name = rest;
    }
    name
}
