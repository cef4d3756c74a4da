//! A head and the elements of its run-time array, as one upload.

use core::fmt;

use super::codec::Codec;
#[cfg(feature = "alloc")]
use super::codec::ReadCodec;
use super::data::{Contents, GpuData};
use super::element::GpuElement;
#[cfg(feature = "alloc")]
use super::element::ReadGpu;
use super::whole::Whole;
use crate::value::bytes::BytesError;
use crate::value::tail::Head;
#[cfg(feature = "alloc")]
use crate::value::{memory::Allocator, tail::HasTail, tail::TailBox};

/// [`GpuData`] for a block that ends in a run-time array: the head up to the array's offset, then the elements.
///
/// With `len = count` or `byte_len = count` on the tail, the count is written too, whatever the head holds.
///
/// ```
/// use native_struct_core::{WithTail, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// #[native(encode(wgsl_storage))]
/// struct Path {
///     count: u32,
///     #[native(tail, len = count)]
///     points: [[f32; 3]; 0],
/// }
///
/// let points = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]];
/// let bytes = WithTail::new(&Path::DEFAULT, &points)?.gpu_bytes().to_vec();
/// assert_eq!(bytes.len(), 16 + 2 * 16);
///
/// let (head, read) = WithTail::<Path>::read(&bytes)?;
/// assert_eq!((head.count, &read[..]), (2, &points[..]));
/// # Ok::<(), native_struct_core::BytesError>(())
/// ```
pub struct WithTail<'a, T: Head> {
    head: &'a T,
    items: &'a [T::Element],
    size: usize,
}

impl<'a, T: Head<__TailCodec: Codec<T::Element>> + GpuElement> WithTail<'a, T> {
    /// Joins `head` and `items`.
    ///
    /// # Errors
    ///
    /// If the count cannot hold the length, or the size overflows.
    #[inline]
    pub fn new(head: &'a T, items: &'a [T::Element]) -> Result<Self, BytesError> {
        Ok(Self { head, items, size: Whole::<T, T::__Codec>::size(items)? })
    }

    /// Reads a head and its elements back, at any alignment.
    ///
    /// With a count, that many are read, and any bytes after them are spare room. Without one, all the bytes are.
    ///
    /// # Errors
    ///
    /// If the bytes are too few for the head or for its count, the count is negative, part of an element is left over,
    /// or they hold a value that a Rust enum lacks.
    #[cfg(feature = "alloc")]
    pub fn read(bytes: &[u8]) -> Result<(T, alloc::vec::Vec<T::Element>), BytesError>
    where
        T: ReadGpu,
        T::__TailCodec: ReadCodec<T::Element>,
    {
        Whole::<T, T::__Codec>::read(bytes)
    }
}

// SAFETY: `Whole` writes the size that it gave to `new`.
unsafe impl<T: Head<__TailCodec: Codec<T::Element>> + GpuElement> Contents for WithTail<'_, T> {
    #[inline]
    fn __size(&self) -> Result<usize, BytesError> {
        Ok(self.size)
    }

    #[inline]
    unsafe fn __write(&self, to: *mut u8) {
        // SAFETY: the same contract.
        unsafe { Whole::<T, T::__Codec>::write(self.head, self.items, to) }
    }
}

impl<T: Head<__TailCodec: Codec<T::Element>> + GpuElement> GpuData for WithTail<'_, T> {}

impl<T: Head> Clone for WithTail<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Head> Copy for WithTail<'_, T> {}

impl<T: Head<Element: fmt::Debug> + fmt::Debug> fmt::Debug for WithTail<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WithTail").field("head", &self.head).field("items", &self.items).finish()
    }
}

// SAFETY: `WithTail` upholds it, and is the same for as long as the box is borrowed.
#[cfg(feature = "alloc")]
unsafe impl<T: HasTail<__TailCodec: Codec<T::Element>> + GpuElement, A: Allocator> Contents for TailBox<T, A> {
    fn __size(&self) -> Result<usize, BytesError> {
        WithTail::new(self.head(), self.tail())?.__size()
    }

    unsafe fn __write(&self, to: *mut u8) {
        if let Ok(whole) = WithTail::new(self.head(), self.tail()) {
            // SAFETY: the same contract.
            unsafe { whole.__write(to) }
        }
    }
}

#[cfg(feature = "alloc")]
impl<T: HasTail<__TailCodec: Codec<T::Element>> + GpuElement, A: Allocator> GpuData for TailBox<T, A> {}
