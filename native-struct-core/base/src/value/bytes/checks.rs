//! Checks the lengths and the alignment of bytes.

use core::ptr::NonNull;

use super::error::BytesError;

/// Checks that `available` bytes hold `needed`.
#[inline]
pub(crate) fn check_len(available: usize, needed: usize) -> Result<(), BytesError> {
    if available < needed { Err(BytesError::TooShort { needed, available }) } else { Ok(()) }
}

/// Checks that `available` bytes are no more than the `used` ones.
#[inline]
pub(crate) fn check_none_left(available: usize, used: usize) -> Result<(), BytesError> {
    if available > used { Err(BytesError::LeftOver { used, available }) } else { Ok(()) }
}

/// Checks that values of `size` bytes do not overlap if they are `stride` apart.
#[inline]
pub(crate) fn check_stride(stride: usize, size: usize) -> Result<(), BytesError> {
    let needed = size.max(1);
    if stride < needed { Err(BytesError::StrideTooSmall { needed, stride }) } else { Ok(()) }
}

/// The size of `len` strides and `extra` bytes, checked to be one that memory can have.
#[inline]
pub(crate) fn array_size(len: usize, stride: usize, extra: usize) -> Result<usize, BytesError> {
    match len.checked_mul(stride).and_then(|size| size.checked_add(extra)) {
        Some(size) if isize::try_from(size).is_ok() => Ok(size),
        _ => Err(BytesError::Overflow { len, stride }),
    }
}

/// The start of `bytes`, checked to have the room and the alignment for a `T`.
#[inline]
pub(crate) fn first<T>(bytes: NonNull<[u8]>) -> Result<NonNull<T>, BytesError> {
    check_len(bytes.len(), size_of::<T>())?;
    aligned(bytes)
}

/// As many whole `T` as fit in `bytes`, checked to be aligned. Empty bytes have no alignment to check.
#[inline]
pub(crate) fn all<T>(bytes: NonNull<[u8]>) -> Result<NonNull<[T]>, BytesError> {
    let start = if bytes.is_empty() { NonNull::dangling() } else { aligned(bytes)? };
    Ok(NonNull::slice_from_raw_parts(start, bytes.len().checked_div(size_of::<T>()).unwrap_or(0)))
}

#[inline]
fn aligned<T>(bytes: NonNull<[u8]>) -> Result<NonNull<T>, BytesError> {
    let (align, address) = (align_of::<T>(), bytes.addr().get());
    if address % align == 0 { Ok(bytes.cast()) } else { Err(BytesError::Misaligned { align, address }) }
}
