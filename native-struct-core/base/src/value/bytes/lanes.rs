//! Writes a small value with holes as whole 16-byte lanes, each once and in rising order.
//!
//! To copy it and then zero its holes takes more stores, which overlap and go back to earlier cache lines.

use core::arch::x86_64::{__m128i, _mm_and_si128, _mm_set1_epi8, _mm_storeu_si128};
use core::mem::MaybeUninit;
use core::sync::atomic::{Ordering, compiler_fence};

use super::padding::{has_only_numbers, has_padding_before, zero_padding};
use crate::value::types::{NativeType, WriteBytes};

const LANE: usize = size_of::<__m128i>();
/// The optimiser keeps so many in registers.
const MAX_LANES: usize = 12;

/// Whether [`write`] can write a `T`, and is the faster way. A pointer would lose its provenance in a lane.
pub(super) const fn suits<T: NativeType>() -> bool {
    let size = size_of::<T>();
    size.is_multiple_of(LANE) && size <= MAX_LANES * LANE && has_padding_before::<T>(size) && has_only_numbers::<T>()
}

/// # Safety
///
/// [`suits`] must hold, `from` must hold a valid `T`, and `to` be writable for one. Neither need be aligned.
#[inline(always)]
pub(super) unsafe fn write<T: NativeType + WriteBytes>(from: *const T, to: *mut u8) {
    let mut staged = MaybeUninit::<[__m128i; MAX_LANES]>::uninit();
    let staged = staged.as_mut_ptr().cast::<__m128i>();
    // SAFETY: SSE2 is enabled, and by `suits` a `T` is whole lanes that fit in both arrays. By `WriteBytes`, each byte
    // of those lanes is initialised once the holes are zeros. The caller vouches for `from` and `to`.
    unsafe {
        staged.cast::<u8>().copy_from_nonoverlapping(from.cast(), size_of::<T>());
        zero_padding::<T>(staged.cast());
        // The masks change no byte. With them the optimiser clears a lane's holes in one instruction, and not in three.
        let mut masks = [_mm_set1_epi8(-1); MAX_LANES];
        zero_padding::<T>(masks.as_mut_ptr().cast());
        for (index, mask) in masks.iter().enumerate().take(size_of::<T>() / LANE) {
            _mm_storeu_si128(to.add(index * LANE).cast(), _mm_and_si128(staged.add(index).read(), *mask));
            // This emits nothing, and keeps the stores in their order.
            compiler_fence(Ordering::Release);
        }
    }
}
