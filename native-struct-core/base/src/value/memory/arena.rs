//! Allocation that is freed all at once.

use core::ffi::CStr;
use core::mem::MaybeUninit;
use core::slice;

use super::allocator::{allocate_new, array_layout};
use super::error::or_panic;
use super::{AllocError, Allocator, ArenaStrError};
use crate::value::types::{CStrPtr, NativeType};

pub(super) mod sealed {
    /// # Safety
    ///
    /// A block from `allocator()` that is never deallocated must stay valid for as long as `self` is borrowed.
    pub unsafe trait Sealed {
        fn allocator(&self) -> impl super::Allocator;
    }
}

/// Hands out references that live as long as the arena: a `Frame` or a `Bump`.
///
/// ```
/// use native_struct_core::prelude::*;
///
/// let frame = MemoryStack::push();
/// let priorities = frame.copy_slice(&[1.0_f32, 0.5]);
/// let counts = frame.create_slice::<u32>(priorities.len());
/// let layers = frame.c_str_array(&["VK_LAYER_KHRONOS_validation"])?;
/// assert_eq!(counts, [0, 0]);
/// assert_eq!(layers[0].get(), Some(c"VK_LAYER_KHRONOS_validation"));
/// # Ok::<(), native_struct_core::ArenaStrError>(())
/// ```
#[expect(clippy::mut_from_ref, reason = "each call returns new memory")]
pub trait Arena: sealed::Sealed {
    /// Makes one value: zeros, then the declared defaults.
    ///
    /// # Panics
    ///
    /// Where [`try_create`](Self::try_create) fails.
    #[inline]
    #[track_caller]
    #[doc(alias = "calloc", alias = "callocStack", alias = "malloc", alias = "mallocStack")]
    fn create<T: NativeType>(&self) -> &mut T {
        or_panic(self.try_create())
    }

    /// Makes one value: zeros, then the declared defaults.
    ///
    /// # Errors
    ///
    /// If the memory is exhausted.
    #[inline]
    fn try_create<T: NativeType>(&self) -> Result<&mut T, AllocError> {
        // SAFETY: the value is initialised, nothing else points to it, and by `Sealed` it lives as long as the borrow.
        allocate_new(1, &self.allocator()).map(|mut value| unsafe { value.as_mut() })
    }

    /// Makes `len` default values.
    ///
    /// # Panics
    ///
    /// Where [`try_create_slice`](Self::try_create_slice) fails.
    #[inline]
    #[track_caller]
    fn create_slice<T: NativeType>(&self, len: usize) -> &mut [T] {
        or_panic(self.try_create_slice(len))
    }

    /// Makes `len` default values.
    ///
    /// # Errors
    ///
    /// If the size overflows, or the memory is exhausted.
    #[inline]
    fn try_create_slice<T: NativeType>(&self, len: usize) -> Result<&mut [T], AllocError> {
        // SAFETY: as in `try_create`, for `len` values.
        allocate_new(len, &self.allocator()).map(|first| unsafe { slice::from_raw_parts_mut(first.as_ptr(), len) })
    }

    /// Makes `len` copies of `value`, which may be of another crate's type, such as a null handle for a driver to replace.
    ///
    /// # Panics
    ///
    /// Where [`try_fill_slice`](Self::try_fill_slice) fails.
    #[inline]
    #[track_caller]
    fn fill_slice<T: Copy>(&self, len: usize, value: T) -> &mut [T] {
        or_panic(self.try_fill_slice(len, value))
    }

    /// Makes `len` copies of `value`.
    ///
    /// # Errors
    ///
    /// If the size overflows, or the memory is exhausted.
    #[inline]
    fn try_fill_slice<T: Copy>(&self, len: usize, value: T) -> Result<&mut [T], AllocError> {
        let slots = uninit_slice(self, len)?;
        slots.fill(MaybeUninit::new(value));
        // SAFETY: each of the `len` slots has just been written.
        Ok(unsafe { slice::from_raw_parts_mut(slots.as_mut_ptr().cast(), len) })
    }

    /// Copies `values` into the arena.
    ///
    /// # Panics
    ///
    /// Where [`try_copy_slice`](Self::try_copy_slice) fails.
    #[inline]
    #[track_caller]
    fn copy_slice<T: Copy>(&self, values: &[T]) -> &mut [T] {
        or_panic(self.try_copy_slice(values))
    }

    /// Copies `values` into the arena.
    ///
    /// # Errors
    ///
    /// If the memory is exhausted.
    #[inline]
    fn try_copy_slice<T: Copy>(&self, values: &[T]) -> Result<&mut [T], AllocError> {
        let first = uninit_slice::<T>(self, values.len())?.as_mut_ptr().cast::<T>();
        // SAFETY: the block is new, so it does not overlap `values`, and the copy fills it.
        unsafe {
            first.copy_from_nonoverlapping(values.as_ptr(), values.len());
            Ok(slice::from_raw_parts_mut(first, values.len()))
        }
    }

    /// Copies `text` into the arena, with a NUL after it.
    ///
    /// # Errors
    ///
    /// If the text holds a NUL, or the memory is exhausted.
    #[doc(alias = "UTF8")]
    fn c_str(&self, text: &str) -> Result<&CStr, ArenaStrError> {
        nth_c_str(self, 0, text)
    }

    /// Makes the array of strings that a `const char *const *` member points to.
    ///
    /// # Errors
    ///
    /// If a text holds a NUL, or the memory is exhausted.
    fn c_str_array(&self, texts: &[&str]) -> Result<&[CStrPtr<'_>], ArenaStrError> {
        let pointers = self.try_create_slice(texts.len())?;
        for (index, (pointer, text)) in pointers.iter_mut().zip(texts).enumerate() {
            *pointer = CStrPtr::new(nth_c_str(self, index, text)?);
        }
        Ok(pointers)
    }
}

#[inline]
#[expect(clippy::mut_from_ref, reason = "each call returns new memory")]
fn uninit_slice<T>(arena: &(impl Arena + ?Sized), len: usize) -> Result<&mut [MaybeUninit<T>], AllocError> {
    let first = arena.allocator().allocate(array_layout::<T>(len)?)?;
    // SAFETY: the block is new and holds `len` values, and by `Sealed` it lives as long as the borrow.
    Ok(unsafe { slice::from_raw_parts_mut(first.as_ptr().cast(), len) })
}

fn nth_c_str<'a>(arena: &'a (impl Arena + ?Sized), index: usize, text: &str) -> Result<&'a CStr, ArenaStrError> {
    if let Some(position) = text.find('\0') {
        return Err(ArenaStrError::InteriorNul { index, position });
    }
    let bytes = arena.try_create_slice::<u8>(text.len() + 1)?;
    bytes[..text.len()].copy_from_slice(text.as_bytes());
    // SAFETY: the text holds no NUL, and the last byte is still the zero that it was created as.
    Ok(unsafe { CStr::from_bytes_with_nul_unchecked(bytes) })
}
