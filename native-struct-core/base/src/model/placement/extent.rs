//! Arithmetic on sizes and alignments.

/// A size and an alignment, in bytes.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub(crate) size: usize,
    pub(crate) align: usize,
}

// A `const fn` wraps where this crate is built without overflow checks, and unsafe code relies on these numbers.
const OVERFLOW: &str = "the size on the GPU overflows";

#[inline]
pub(crate) const fn sum(a: usize, b: usize) -> usize {
    if a > isize::MAX as usize || b > isize::MAX as usize - a { panic!("{}", OVERFLOW) } else { a + b }
}

#[inline]
pub(crate) const fn product(a: usize, b: usize) -> usize {
    if a != 0 && b > isize::MAX as usize / a { panic!("{}", OVERFLOW) } else { a * b }
}

/// `align` is a power of two.
#[inline]
pub(crate) const fn round_up(size: usize, align: usize) -> usize {
    (size + align - 1) & !(align - 1)
}

#[inline]
pub(crate) const fn max(a: usize, b: usize) -> usize {
    if a > b { a } else { b }
}

#[inline]
pub(crate) const fn min(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}
