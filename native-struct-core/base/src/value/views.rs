//! Borrows bytes as values, without copying.
//!
//! These serve any [`AnyBits`] type, such as `u32` or a vector. For a struct they are the same as the functions of
//! [`NativeStruct`](crate::NativeStruct), which a field named `view` would hide.
//!
//! ```
//! use native_struct_core::views;
//!
//! let mut words = [0_u32; 4];
//! # let mapped: &mut [u8] = unsafe { core::slice::from_raw_parts_mut(words.as_mut_ptr().cast(), 16) };
//! views::view_slice_mut::<f32>(mapped)?.fill(0.5);
//! assert_eq!(views::view::<[f32; 2]>(mapped)?, &[0.5, 0.5]);
//! # Ok::<(), native_struct_core::BytesError>(())
//! ```

use core::ptr::NonNull;

use crate::value::bytes::{self, BytesError};
use crate::value::types::{AnyBits, NativeType, NoPadding};

/// Borrows the start of `bytes` as a `T`.
///
/// # Errors
///
/// If the bytes are too few or misaligned.
#[inline]
pub fn view<T: NativeType + AnyBits>(bytes: &[u8]) -> Result<&T, BytesError> {
    // SAFETY: `first` checked size and alignment, any bytes are a value, and a `Copy` type has no cell to write to.
    bytes::first(NonNull::from(bytes)).map(|first| unsafe { first.as_ref() })
}

/// Borrows as many whole values as `bytes` holds.
///
/// # Errors
///
/// If the bytes are misaligned, and not empty.
#[inline]
pub fn view_slice<T: NativeType + AnyBits>(bytes: &[u8]) -> Result<&[T], BytesError> {
    // SAFETY: as in `view`, for each element.
    bytes::all(NonNull::from(bytes)).map(|all| unsafe { all.as_ref() })
}

/// Mutably borrows the start of `bytes` as a `T`.
///
/// # Errors
///
/// If the bytes are too few or misaligned.
#[inline]
pub fn view_mut<T: NativeType + AnyBits + NoPadding>(bytes: &mut [u8]) -> Result<&mut T, BytesError> {
    // SAFETY: as in `view`. By `NoPadding`, whatever is written leaves every byte initialised.
    bytes::first(NonNull::from(bytes)).map(|mut first| unsafe { first.as_mut() })
}

/// Mutably borrows as many whole values as `bytes` holds.
///
/// # Errors
///
/// If the bytes are misaligned, and not empty.
#[inline]
pub fn view_slice_mut<T: NativeType + AnyBits + NoPadding>(bytes: &mut [u8]) -> Result<&mut [T], BytesError> {
    // SAFETY: as in `view_mut`, for each element.
    bytes::all(NonNull::from(bytes)).map(|mut all| unsafe { all.as_mut() })
}
