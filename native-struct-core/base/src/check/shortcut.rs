//! Confirms a right struct with a few integer comparisons, since the compiler's interpreter is slow.
//!
//! `true` means that the full check would pass. `false` means nothing: the full check then runs, and it alone explains.
//! The derive asks only about fields that have no attribute which a check would read.

use native_struct_names::Fingerprint;

use super::rules::name::index_of_rule;
use crate::model::layout::rule::RULES;
use crate::model::placement::by_rule::Cursor;
use crate::model::placement::extent::round_up;
use crate::model::summary::{Fit, Summary};

/// Whether fields of these types, at these offsets, have the shader's fingerprint.
pub const fn matches_members<const N: usize>(types: [&Summary; N], offsets: [usize; N], shader: u64) -> bool {
    let (mut whole, mut index) = (Fingerprint::STRUCT, 0);
    while index < N {
        let Some(ty) = types[index].as_in_rust else { return false };
        whole = whole.then(ty.0).then(offsets[index] as u64);
        index += 1;
    }
    whole.0 == shader
}

/// Whether fields of these types have the shader's fingerprint, once it places them.
pub const fn fits_members<const N: usize>(types: [&Summary; N], shader: u64) -> bool {
    let (mut whole, mut index) = (Fingerprint::STRUCT, 0);
    while index < N {
        let Some(ty) = types[index].unplaced else { return false };
        whole = whole.then(ty.0);
        index += 1;
    }
    whole.0 == shader
}

/// Whether a struct of `size` bytes, whose members have these types and offsets, lies as the rule says.
pub const fn follows_rule<const N: usize>(rule: &str, types: [&Summary; N], offsets: [usize; N], size: usize) -> bool {
    let Some(rule) = index_of_rule(rule) else { return false };
    let (mut cursor, mut index) = (Cursor::new(RULES[rule]), 0);
    while index < N {
        match types[index].by_rule[rule] {
            Fit::AsItIs(footprint) if cursor.place(footprint).offset == offsets[index] => {}
            _ => return false,
        }
        index += 1;
    }
    round_up(cursor.end, cursor.align) == size
}

/// Whether the rule has a form for each of these types, and only one.
pub const fn fits_rule<const N: usize>(rule: &str, types: [&Summary; N]) -> bool {
    let mut types = types.as_slice();
    let Some(rule) = index_of_rule(rule) else { return false };
    while let [ty, rest @ ..] = types
        && let Fit::Encoded(_) | Fit::AsItIs(_) = ty.by_rule[rule]
    {
        types = rest;
    }
    types.is_empty()
}
