//! The traits that `StructBuffer` implements, all by way of its slice.

use core::borrow::{Borrow, BorrowMut};
use core::hash::{Hash, Hasher};
use core::ops::{Deref, DerefMut};
use core::{fmt, slice};

use super::StructBuffer;
use crate::value::buffer::traits::sealed::{Elements, ElementsMut};
use crate::value::buffer::{Buffer, BufferMut};
use crate::value::memory::{Allocator, or_panic};
use crate::value::native_struct::NativeStruct;
use crate::value::types::NativeType;

impl<T, A: Allocator> Deref for StructBuffer<T, A> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.as_slice()
    }
}

impl<T, A: Allocator> DerefMut for StructBuffer<T, A> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        self.as_mut_slice()
    }
}

impl<T, A: Allocator> AsRef<[T]> for StructBuffer<T, A> {
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T, A: Allocator> AsMut<[T]> for StructBuffer<T, A> {
    fn as_mut(&mut self) -> &mut [T] {
        self
    }
}

impl<T, A: Allocator> Borrow<[T]> for StructBuffer<T, A> {
    fn borrow(&self) -> &[T] {
        self
    }
}

impl<T, A: Allocator> BorrowMut<[T]> for StructBuffer<T, A> {
    fn borrow_mut(&mut self) -> &mut [T] {
        self
    }
}

// SAFETY: the elements are those of the slice.
unsafe impl<T: NativeStruct, A: Allocator> Elements for StructBuffer<T, A> {
    #[inline]
    fn base(&self) -> *const u8 {
        self.as_ptr().cast()
    }
}

// SAFETY: the same address, from a mutable borrow.
unsafe impl<T: NativeStruct, A: Allocator> ElementsMut for StructBuffer<T, A> {
    #[inline]
    fn base_mut(&mut self) -> *mut u8 {
        self.as_mut_ptr().cast()
    }
}

impl<T: NativeStruct, A: Allocator> Buffer for StructBuffer<T, A> {
    type Item = T;

    #[inline]
    fn len(&self) -> usize {
        self.len
    }
}

impl<T: NativeStruct, A: Allocator> BufferMut for StructBuffer<T, A> {}

impl<T: NativeType, A: Allocator + Clone> Clone for StructBuffer<T, A> {
    #[track_caller]
    fn clone(&self) -> Self {
        or_panic(self.try_clone())
    }
}

impl<T: NativeType, A: Allocator + Default> Default for StructBuffer<T, A> {
    fn default() -> Self {
        Self::new_in(A::default())
    }
}

impl<T: fmt::Debug, A: Allocator> fmt::Debug for StructBuffer<T, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

impl<T: Hash, A: Allocator> Hash for StructBuffer<T, A> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_slice().hash(state);
    }
}

macro_rules! equal_as_slices {
    ($([$($generics:tt)*] $other:ty;)+) => {$(
        impl<T: PartialEq, A: Allocator, $($generics)*> PartialEq<$other> for StructBuffer<T, A> {
            fn eq(&self, other: &$other) -> bool {
                self[..] == other[..]
            }
        }
    )+};
}

equal_as_slices! {
    [B: Allocator] StructBuffer<T, B>;
    [] [T];
    [] &[T];
    [] alloc::vec::Vec<T>;
    [const N: usize] [T; N];
}

impl<T: Eq, A: Allocator> Eq for StructBuffer<T, A> {}

impl<T: NativeType, A: Allocator> Extend<T> for StructBuffer<T, A> {
    #[track_caller]
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        let values = values.into_iter();
        self.reserve(values.size_hint().0);
        for value in values {
            self.push(value);
        }
    }
}

impl<'a, T: NativeType, A: Allocator> Extend<&'a T> for StructBuffer<T, A> {
    #[track_caller]
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, values: I) {
        let values = values.into_iter();
        self.reserve(values.size_hint().0);
        for value in values {
            self.extend_from_slice(slice::from_ref(value));
        }
    }
}

impl<T: NativeType> FromIterator<T> for StructBuffer<T> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut buffer = Self::new();
        buffer.extend(values);
        buffer
    }
}

impl<T: NativeType> From<&[T]> for StructBuffer<T> {
    #[track_caller]
    fn from(values: &[T]) -> Self {
        let mut buffer = Self::with_capacity(values.len());
        buffer.extend_from_slice(values);
        buffer
    }
}

impl<'a, T, A: Allocator> IntoIterator for &'a StructBuffer<T, A> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T, A: Allocator> IntoIterator for &'a mut StructBuffer<T, A> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
