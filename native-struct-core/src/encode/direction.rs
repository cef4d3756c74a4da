//! What each step does on the way to the GPU, and on the way back.

use core::convert::Infallible;

use super::step::Action;
use crate::bytes::BytesError;

pub(super) trait Direction {
    type Error;

    /// Does anything but a loop. Only the side that is the destination is written to, and only the other is read.
    ///
    /// # Safety
    ///
    /// Both pointers must be those of the step, within a value and its GPU bytes that do not overlap. The source must
    /// be readable and valid, and the destination writable. Neither need be aligned.
    unsafe fn apply(action: &Action, rust: *mut u8, gpu: *mut u8) -> Result<(), Self::Error>;
}

pub(super) enum ToGpu {}

impl Direction for ToGpu {
    type Error = Infallible;

    #[cfg_attr(not(debug_assertions), inline(always))]
    unsafe fn apply(action: &Action, rust: *mut u8, gpu: *mut u8) -> Result<(), Infallible> {
        // SAFETY: the caller vouches for the bytes of the step. Each Rust byte that it names is part of a number, a
        // `bool` or an enum, and so is initialised.
        unsafe {
            match *action {
                Action::Copy(size) => gpu.copy_from_nonoverlapping(rust, size),
                Action::CopyThreeOfFour => copy_three_of_four(rust, gpu),
                Action::Zero(size) => gpu.write_bytes(0, size),
                Action::Bool8 => gpu.write(rust.read()),
                Action::Bool32 => gpu.cast::<u32>().write_unaligned(rust.read().into()),
                Action::Enum { .. } => gpu.copy_from_nonoverlapping(rust, size_of::<u32>()),
                Action::Repeat(_) => {}
            }
        }
        Ok(())
    }
}

/// Compiles to a load, a mask and a store, where twelve bytes and four zeros would take three stores.
///
/// # Safety
///
/// `from` must have sixteen initialised bytes, and `to` be writable for sixteen.
#[inline(always)]
unsafe fn copy_three_of_four(from: *const u8, to: *mut u8) {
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

pub(super) enum FromGpu {}

impl Direction for FromGpu {
    type Error = BytesError;

    #[cfg_attr(not(debug_assertions), inline(always))]
    unsafe fn apply(action: &Action, rust: *mut u8, gpu: *mut u8) -> Result<(), BytesError> {
        // SAFETY: the caller vouches for the bytes of the step. Copied bytes go to numbers, for which any are valid.
        // A `bool` gets 0 or 1, and an enum one of its values.
        unsafe {
            match *action {
                Action::Copy(size) => rust.copy_from_nonoverlapping(gpu, size),
                Action::CopyThreeOfFour => rust.copy_from_nonoverlapping(gpu, 12),
                Action::Bool8 => rust.cast::<bool>().write(gpu.read() != 0),
                Action::Bool32 => rust.cast::<bool>().write(gpu.cast::<u32>().read_unaligned() != 0),
                Action::Enum { name, values } => {
                    let value = gpu.cast::<u32>().read_unaligned();
                    if !values.contains(&value) {
                        return Err(BytesError::UnknownValue { name, value });
                    }
                    rust.cast::<u32>().write_unaligned(value);
                }
                Action::Zero(_) | Action::Repeat(_) => {}
            }
        }
        Ok(())
    }
}
