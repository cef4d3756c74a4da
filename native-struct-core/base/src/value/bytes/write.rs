//! Copies plain values to bytes, with their holes as zeros.

use super::padding::{has_padding_before, zero_padding_before};
use crate::model::placement::{Placed, Placement};
use crate::value::types::{NativeType, WriteBytes};

/// The Rust bytes of a `T` before its run-time array, whose first elements may lie in its padding. Without such an
/// array, all of them.
pub(crate) const fn head_size<T: NativeType>() -> usize {
    const { Placed { ty: T::__TYPE, hint: None, by: Placement::Rust }.head_size() }
}

/// Copies the [`head_size`] bytes of one value, and leaves each of the copy initialised.
///
/// # Safety
///
/// `from` must hold a valid `T`, and `to` be writable for as many bytes, apart from it. Neither need be aligned.
#[inline(always)]
pub(crate) unsafe fn write_head<T: NativeType + WriteBytes>(from: *const T, to: *mut u8) {
    // SAFETY: the same contract, and a head ends at a field's offset or at the end of the type.
    unsafe { write_until(from, to, head_size::<T>()) }
}

/// # Safety
///
/// As for [`write_head`], with `end` bytes. That must be the size of `T`, or the offset of one of its own fields.
#[inline(always)]
unsafe fn write_until<T: NativeType + WriteBytes>(from: *const T, to: *mut u8, end: usize) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if const { super::lanes::suits::<T>() } && end == size_of::<T>() {
        // SAFETY: the type suits, and the caller vouches for the whole of both values.
        return unsafe { super::lanes::write(from, to) };
    }
    // SAFETY: the caller vouches for both ranges. An untyped copy may carry uninitialised bytes, and by `WriteBytes`
    // those are the ones that are then overwritten. Nothing can panic in between.
    unsafe {
        to.copy_from_nonoverlapping(from.cast(), end);
        zero_padding_before::<T>(to, end);
    }
}

/// Copies one whole value, and leaves each byte of the copy initialised.
///
/// # Safety
///
/// As for [`write_head`], with the size of `T`.
#[inline(always)]
pub(crate) unsafe fn write_value<T: NativeType + WriteBytes>(from: *const T, to: *mut u8) {
    // SAFETY: the same contract.
    unsafe { write_until(from, to, size_of::<T>()) }
}

/// Copies `len` whole values that lie `stride` bytes apart, with no gaps between the copies and every byte initialised.
///
/// # Safety
///
/// There must be a valid `T` at `from + i * stride` for each `i < len`, and `to` be writable for `len` values, apart
/// from them. Neither need be aligned.
#[inline(always)]
pub(crate) unsafe fn write_values<T: NativeType + WriteBytes>(from: *const u8, stride: usize, len: usize, to: *mut u8) {
    if stride == size_of::<T>() && const { !has_padding_before::<T>(size_of::<T>()) } {
        // SAFETY: both ranges have that many bytes, and by `WriteBytes` a value without holes is wholly initialised.
        return unsafe { to.copy_from_nonoverlapping(from, size_of::<T>() * len) };
    }
    // SAFETY: it is called only with an index in range and with room for a value. The caller vouches for that value.
    let write = |index: usize, to| unsafe { write_value::<T>(from.add(index * stride).cast(), to) };
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(miri)))]
    if super::stream::suits(len, size_of::<T>(), to) {
        // SAFETY: the upload suits, the caller vouches for the room, and `write` initialises all of its part.
        return unsafe { super::stream::write_each(len, size_of::<T>(), to, write) };
    }
    for index in 0..len {
        // SAFETY: the caller vouches for this place.
        write(index, unsafe { to.add(index * size_of::<T>()) });
    }
}
