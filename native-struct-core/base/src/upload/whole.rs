//! The bytes of a head with the elements of its run-time array, whichever type owns those.

use core::marker::PhantomData;

use super::codec::Codec;
#[cfg(feature = "alloc")]
use super::codec::{ReadCodec, read_one, read_vec};
use crate::value::bytes::{self, BytesError};
use crate::value::tail::{Head, Tail};

/// A `T`, whose head has the codec `C`, and its elements.
pub struct Whole<T, C>(PhantomData<(T, C)>);

impl<T: Head<__TailCodec: Codec<T::Element>>, C: Codec<T>> Whole<T, C> {
    /// The offset of the elements.
    pub const START: usize = C::SIZE;

    /// The number of bytes.
    ///
    /// # Errors
    ///
    /// If the count cannot hold the length, or the size overflows.
    #[inline]
    pub fn size(items: &[T::Element]) -> Result<usize, BytesError> {
        let size = bytes::array_size(items.len(), T::__TailCodec::STRIDE, C::SIZE)?;
        Tail::<T>::check_len(items.len(), T::__TailCodec::STRIDE)?;
        Ok(size)
    }

    /// Initialises `size` bytes: the head with its count, and then a stride for each element.
    ///
    /// # Safety
    ///
    /// `size` must be `Ok`, and `to` writable for that many bytes. It need not be aligned.
    #[inline]
    pub unsafe fn write(head: &T, items: &[T::Element], to: *mut u8) {
        const { assert!(!matches!(Tail::<T>::GPU_COUNT, Some((_, end)) if end > C::SIZE)) };
        // SAFETY: the caller vouches for both parts, and by the assertion the count lies within the first.
        unsafe {
            C::write(head, to);
            if let Some((start, _)) = Tail::<T>::GPU_COUNT {
                Tail::<T>::write_count(to.add(start), items.len(), T::__TailCodec::STRIDE);
            }
            T::__TailCodec::write_all(items, to.add(C::SIZE));
        }
    }

    /// Reads the head and the elements.
    ///
    /// # Errors
    ///
    /// As [`WithTail::read`](crate::WithTail::read).
    #[cfg(feature = "alloc")]
    pub fn read(bytes: &[u8]) -> Result<(T, alloc::vec::Vec<T::Element>), BytesError>
    where
        C: ReadCodec<T>,
        T::__TailCodec: ReadCodec<T::Element>,
    {
        let (head, start, stride) = (read_one::<T, C>(bytes)?, C::SIZE, T::__TailCodec::STRIDE);
        let end = match Tail::counted_bytes(&head, stride) {
            Some(counted) => counted?.saturating_add(start),
            None => bytes.len(),
        };
        bytes::check_len(bytes.len(), end)?;
        let left_over = (end - start).checked_rem(stride).unwrap_or(end - start);
        bytes::check_none_left(end, end - left_over)?;
        Ok((head, read_vec::<T::Element, T::__TailCodec>(&bytes[start..end])?))
    }
}
