//! The copies that steps are made of, in the forms that are fastest.

/// Sixteen bytes that fit in a register, or in two.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
type Lane = core::arch::x86_64::__m128i;
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
type Lane = u128;

pub(super) const LANE: usize = size_of::<Lane>();
/// Past this, a call of `memcpy` is as fast.
const MAX_INLINE_COPY: usize = 128;

/// Copies from low addresses to high. The compiler would expand a short `memcpy` backwards and with overlapping stores,
/// which takes half as long again.
///
/// # Safety
///
/// `from` must have `size` initialised bytes, and `to` be writable for as many, apart from them.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) unsafe fn copy_in_order(from: *const u8, to: *mut u8, size: usize) {
    let lanes = if size <= MAX_INLINE_COPY { size / LANE } else { 0 };
    // Neither a loop nor short copies, since the optimiser would make one `memcpy` of either.
    macro_rules! lanes {
        ($($lane:literal)+) => {
            const { assert!([$($lane),+].len() * LANE == MAX_INLINE_COPY) };
            $(if $lane < lanes {
                // SAFETY: the lane lies in the range for which the caller vouches.
                unsafe { to.cast::<Lane>().add($lane).write_unaligned(from.cast::<Lane>().add($lane).read_unaligned()) }
            })+
        };
    }
    lanes!(0 1 2 3 4 5 6 7);
    // SAFETY: this is the rest of that range.
    unsafe { to.add(lanes * LANE).copy_from_nonoverlapping(from.add(lanes * LANE), size - lanes * LANE) }
}

/// Compiles to a load, a mask and a store, where twelve bytes and four zeros would take three stores.
///
/// # Safety
///
/// `from` must have sixteen initialised bytes, and `to` be writable for sixteen.
#[inline(always)]
pub(super) unsafe fn copy_three_of_four(from: *const u8, to: *mut u8) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    // SAFETY: SSE2 is enabled, the caller vouches for both ranges, and neither access needs alignment.
    unsafe {
        use core::arch::x86_64::{_mm_and_si128, _mm_loadu_si128, _mm_set_epi32, _mm_storeu_si128};
        _mm_storeu_si128(to.cast(), _mm_and_si128(_mm_loadu_si128(from.cast()), _mm_set_epi32(0, -1, -1, -1)));
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    // SAFETY: the caller vouches for both ranges, and neither access needs alignment.
    unsafe {
        let [x, y, z, _] = from.cast::<[u32; 4]>().read_unaligned();
        to.cast::<[u32; 4]>().write_unaligned([x, y, z, 0]);
    }
}

/// Asks for the values that a loop will come to, as the processor does not look past the end of a page.
#[inline(always)]
#[cfg_attr(not(all(target_arch = "x86_64", target_feature = "sse")), expect(unused_variables))]
pub(crate) fn prefetch_after<T>(value: &T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        const CACHE_LINE: usize = 64;
        const DISTANCE: usize = 2048;
        const MAX_LINES: usize = 4;

        for line in 0..size_of::<T>().div_ceil(CACHE_LINE).min(MAX_LINES) {
            let ahead = core::ptr::from_ref(value).cast::<i8>().wrapping_add(DISTANCE + line * CACHE_LINE);
            // SAFETY: SSE is enabled. A prefetch is only a hint, and may have any address.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(ahead) };
        }
    }
}
