//! Iteration over a `StructBuffer` by value.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use super::owned::StructBuffer;
use crate::value::memory::{Allocator, Heap};
use crate::value::types::NativeType;

/// Yields the structs of a [`StructBuffer`], and frees it on drop.
pub struct IntoIter<T, A: Allocator = Heap> {
    buffer: StructBuffer<T, A>,
    remaining: Range<usize>,
}

impl<T: NativeType, A: Allocator> IntoIterator for StructBuffer<T, A> {
    type Item = T;
    type IntoIter = IntoIter<T, A>;

    fn into_iter(self) -> IntoIter<T, A> {
        IntoIter { remaining: 0..self.len(), buffer: self }
    }
}

impl<T: NativeType, A: Allocator> Iterator for IntoIter<T, A> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.remaining.next().map(|index| self.buffer[index])
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.remaining.size_hint()
    }
}

impl<T: NativeType, A: Allocator> DoubleEndedIterator for IntoIter<T, A> {
    fn next_back(&mut self) -> Option<T> {
        self.remaining.next_back().map(|index| self.buffer[index])
    }
}

impl<T: NativeType, A: Allocator> ExactSizeIterator for IntoIter<T, A> {}

impl<T: NativeType, A: Allocator> FusedIterator for IntoIter<T, A> {}

impl<T: fmt::Debug, A: Allocator> fmt::Debug for IntoIter<T, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("IntoIter").field(&&self.buffer[self.remaining.clone()]).finish()
    }
}
