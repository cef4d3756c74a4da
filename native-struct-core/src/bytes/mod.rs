//! Conversions between structs and bytes.

mod error;
pub(crate) mod padding;
// Miri cannot run the assembly behind streaming stores.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(miri)))]
mod stream;

use core::ptr::NonNull;

pub use self::error::BytesError;
use self::padding::{has_padding, zero_padding};
use crate::types::{NativeType, WriteBytes};

/// Checks that `available` bytes hold `needed`.
#[inline]
pub(crate) fn check_len(available: usize, needed: usize) -> Result<(), BytesError> {
    if available < needed { Err(BytesError::TooShort { needed, available }) } else { Ok(()) }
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

/// Copies one value, and leaves every byte of the copy initialised.
///
/// # Safety
///
/// `from` must hold a valid `T`, and `to` be writable for as many bytes, apart from it. Neither need be aligned.
#[inline(always)]
pub(crate) unsafe fn write_value<T: NativeType + WriteBytes>(from: *const T, to: *mut u8) {
    // SAFETY: the caller vouches for both ranges. An untyped copy may carry uninitialised bytes, and by `WriteBytes`
    // those are the ones that `zero_padding` then overwrites. Nothing can panic in between.
    unsafe {
        to.copy_from_nonoverlapping(from.cast(), size_of::<T>());
        zero_padding::<T>(to);
    }
}

/// Copies `len` values that lie `stride` bytes apart, with no gaps between the copies and every byte initialised.
///
/// # Safety
///
/// There must be a valid `T` at `from + i * stride` for each `i < len`, and `to` be writable for `len` values, apart
/// from them. Neither need be aligned.
#[inline(always)]
pub(crate) unsafe fn write_values<T: NativeType + WriteBytes>(from: *const u8, stride: usize, len: usize, to: *mut u8) {
    let size = size_of::<T>();
    if stride == size && !has_padding::<T>() {
        // SAFETY: both ranges have that many bytes, and by `WriteBytes` a value without holes is wholly initialised.
        return unsafe { to.copy_from_nonoverlapping(from, size * len) };
    }
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(miri)))]
    if stream::suits::<T>(len, to) {
        // SAFETY: the same contract, and the upload suits.
        return unsafe { stream::write_values::<T>(from, stride, len, to) };
    }
    for index in 0..len {
        // SAFETY: the caller vouches for this value and for its place.
        unsafe { write_value::<T>(from.add(index * stride).cast(), to.add(index * size)) };
    }
}
