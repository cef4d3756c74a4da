//! Values at a stride that is chosen at run time.

use super::data::{Contents, GpuData};
use super::element::{Alone, GpuElement};
use crate::value::bytes::{self, BytesError};

/// [`GpuData`] with a value every `stride` bytes, for a buffer that is bound with dynamic offsets.
///
/// The bytes between values are zero, and none follow the last.
///
/// ```
/// use native_struct_core::{Spaced, prelude::*};
///
/// let tints = [[1.0_f32, 0.0, 0.0, 1.0], [0.0, 1.0, 0.0, 1.0]];
/// let spaced = Spaced::aligned(&tints, 256)?;
/// assert_eq!((spaced.offset(1), spaced.gpu_size()), (256, 256 + 16));
/// assert_eq!(<[f32; 4]>::read_gpu(&spaced.gpu_bytes()[256..])?, tints[1]);
/// # Ok::<(), native_struct_core::BytesError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Spaced<'a, T> {
    items: &'a [T],
    /// At least the GPU size of an item.
    stride: usize,
    /// The end of the last item.
    size: usize,
}

impl<'a, T: GpuElement> Spaced<'a, T> {
    /// Puts item `i` at the offset `i * stride`.
    ///
    /// # Errors
    ///
    /// If `stride` is zero or less than [`GPU_SIZE`](GpuElement::GPU_SIZE), or the size overflows.
    #[inline]
    pub fn new(items: &'a [T], stride: usize) -> Result<Self, BytesError> {
        bytes::check_stride(stride, Alone::<T>::SIZE)?;
        let size = match items.len().checked_sub(1) {
            Some(before_last) => bytes::array_size(before_last, stride, Alone::<T>::SIZE)
                .map_err(|_| BytesError::Overflow { len: items.len(), stride })?,
            None => 0,
        };
        Ok(Self { items, stride, size })
    }

    /// Puts each item at the next multiple of `alignment`, such as a device's `min_uniform_buffer_offset_alignment`.
    ///
    /// # Errors
    ///
    /// If `alignment` is zero, or the size overflows.
    #[inline]
    pub fn aligned(items: &'a [T], alignment: usize) -> Result<Self, BytesError> {
        Self::new(items, Alone::<T>::SIZE.max(1).checked_next_multiple_of(alignment).unwrap_or(0))
    }

    /// The dynamic offset of an item.
    ///
    /// # Panics
    ///
    /// If there is no item at `index`, or its offset is past `u32::MAX`.
    #[inline]
    #[track_caller]
    pub fn offset(&self, index: usize) -> u32 {
        assert!(index < self.items.len(), "there is no item {index} among {}", self.items.len());
        u32::try_from(index * self.stride).expect("a dynamic offset has 32 bits")
    }
}

// SAFETY: each item but the last fills a stride, with the zeros after it, and the last ends at `size`.
unsafe impl<T: GpuElement> Contents for Spaced<'_, T> {
    #[inline]
    fn __size(&self) -> Result<usize, BytesError> {
        Ok(self.size)
    }

    #[inline]
    unsafe fn __write(&self, mut to: *mut u8) {
        let gap = self.stride - Alone::<T>::SIZE;
        for (index, item) in self.items.iter().enumerate() {
            // SAFETY: this gap and this item end by `size`, for which the caller vouches.
            unsafe {
                if index > 0 {
                    to.write_bytes(0, gap);
                    to = to.add(gap);
                }
                Alone::write(item, to);
                to = to.add(Alone::<T>::SIZE);
            }
        }
    }
}

impl<T: GpuElement> GpuData for Spaced<'_, T> {}
