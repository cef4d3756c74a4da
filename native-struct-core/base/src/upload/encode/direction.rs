//! What each step does on the way to the GPU, and on the way back.

use core::convert::Infallible;

use super::copy::{LANE, copy_in_order, copy_three_of_four};
use super::step::Action;
use crate::value::bytes::BytesError;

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
                Action::Copy(size) => copy_in_order(rust, gpu, size),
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

pub(super) enum FromGpu {}

impl Direction for FromGpu {
    type Error = BytesError;

    #[cfg_attr(not(debug_assertions), inline(always))]
    unsafe fn apply(action: &Action, rust: *mut u8, gpu: *mut u8) -> Result<(), BytesError> {
        // SAFETY: the caller vouches for the bytes of the step. Copied bytes go to numbers, for which any are valid.
        // A `bool` gets 0 or 1, and an enum one of its values.
        unsafe {
            match *action {
                Action::Copy(size) => copy_in_order(gpu, rust, size),
                // The last four bytes go to a number, which the next step overwrites.
                Action::CopyThreeOfFour => copy_in_order(gpu, rust, LANE),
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
