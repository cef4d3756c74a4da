//! The assertions that a derive's attributes declare, as columns of plain values, which are cheap to compile.

use super::numbers::{Assertion, report_assertions};
use crate::text::next_word;

/// A struct's `offset`, `size` and `align` attributes.
#[derive(Clone, Copy)]
pub struct Declared<const N: usize> {
    /// The index of the first assertion that does not hold, or `N`.
    pub first_broken: usize,
    name: &'static str,
    subjects: &'static str,
    actual: [usize; N],
    expected: [usize; N],
}

/// Compares the numbers of the struct `name`. `subjects` has a field's name, `#size` or `#align` for each, with a
/// space after it.
pub const fn declared<const N: usize>(
    name: &'static str,
    subjects: &'static str,
    actual: [usize; N],
    expected: [usize; N],
) -> Declared<N> {
    let mut first_broken = 0;
    while first_broken < N && actual[first_broken] == expected[first_broken] {
        first_broken += 1;
    }
    Declared { first_broken, name, subjects, actual, expected }
}

/// Panics with a line for each assertion that does not hold.
///
/// The derive writes a call for each attribute, and one that borrows nothing is cheaper to compile.
#[track_caller]
pub const fn report_declared<const N: usize>(declared: Declared<N>) {
    let (mut assertions, mut subjects, mut index) = ([Assertion::Size(0, 0); N], declared.subjects, 0);
    while index < N {
        let (subject, actual, expected) = (next_word(&mut subjects), declared.actual[index], declared.expected[index]);
        assertions[index] = match subject.as_bytes() {
            b"#size" => Assertion::Size(actual, expected),
            b"#align" => Assertion::Align(actual, expected),
            _ => Assertion::Offset(subject, actual, expected),
        };
        index += 1;
    }
    report_assertions(declared.name, None, &assertions);
}
