//! Structs at a run-time stride, over borrowed bytes.

use core::fmt;
use core::marker::PhantomData;

use super::traits::sealed::{Elements, ElementsMut};
use super::{Buffer, BufferMut};
use crate::value::bytes::padding::zero_padding;
use crate::value::bytes::{BytesError, check_stride, write_value};
use crate::value::native_struct::NativeStruct;
use crate::value::types::{AnyBits, WriteBytes};

/// How many structs some bytes hold, and how far apart.
#[derive(Clone, Copy)]
struct Spacing {
    stride: usize,
    len: usize,
}

impl Spacing {
    #[inline]
    fn of<T>(bytes: &[u8], stride: usize) -> Result<Self, BytesError> {
        check_stride(stride, size_of::<T>())?;
        let needed = size_of::<T>().max(1);
        Ok(Self { stride, len: bytes.len().checked_sub(needed).map_or(0, |after_first| after_first / stride + 1) })
    }
}

/// Reads structs that lie `stride` bytes apart, at any alignment. Its methods are those of [`Buffer`].
///
/// See [`StridedMut`] for an example.
#[derive(Clone, Copy)]
pub struct Strided<'a, T> {
    bytes: &'a [u8],
    shape: Spacing,
    item: PhantomData<fn() -> T>,
}

impl<'a, T: NativeStruct + AnyBits> Strided<'a, T> {
    /// Views as many structs as `bytes` holds. The last needs only `SIZEOF` bytes, not a whole stride.
    ///
    /// # Errors
    ///
    /// If `stride` is zero or less than `SIZEOF`.
    #[inline]
    pub fn new(bytes: &'a [u8], stride: usize) -> Result<Self, BytesError> {
        Ok(Self { shape: Spacing::of::<T>(bytes, stride)?, bytes, item: PhantomData })
    }
}

/// Reads and writes structs that lie `stride` bytes apart, as those of a dynamic uniform buffer do.
///
/// Its methods are those of [`Buffer`] and [`BufferMut`]. A write sets the struct's padding to zeros, reads nothing,
/// and leaves the bytes between structs alone.
///
/// ```
/// use native_struct_core::{Strided, StridedMut, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct Object {
///     tint: [f32; 4],
/// }
///
/// let mut mapped = [0; 256 + 16];
/// let mut objects = StridedMut::new(&mut mapped, 256)?;
/// objects.write_at(1, Object { tint: [0.5; 4] });
///
/// assert_eq!(Strided::<Object>::new(&mapped, 256)?.read_at(1).tint, [0.5; 4]);
/// # Ok::<(), native_struct_core::BytesError>(())
/// ```
pub struct StridedMut<'a, T> {
    bytes: &'a mut [u8],
    shape: Spacing,
    item: PhantomData<fn(T) -> T>,
}

impl<'a, T: NativeStruct + AnyBits + WriteBytes> StridedMut<'a, T> {
    /// Views as many structs as `bytes` holds. The last needs only `SIZEOF` bytes, not a whole stride.
    ///
    /// # Errors
    ///
    /// If `stride` is zero or less than `SIZEOF`.
    #[inline]
    pub fn new(bytes: &'a mut [u8], stride: usize) -> Result<Self, BytesError> {
        Ok(Self { shape: Spacing::of::<T>(bytes, stride)?, bytes, item: PhantomData })
    }
}

macro_rules! readable {
    ($view:ident) => {
        // SAFETY: `Shape::of` counted only structs that lie within the bytes, at a stride that keeps them apart, and
        // by `AnyBits` any bytes are one.
        unsafe impl<T: NativeStruct + AnyBits> Elements for $view<'_, T> {
            #[inline]
            fn base(&self) -> *const u8 {
                self.bytes.as_ptr()
            }
        }

        impl<T: NativeStruct + AnyBits> Buffer for $view<'_, T> {
            type Item = T;

            #[inline]
            fn len(&self) -> usize {
                self.shape.len
            }

            #[inline]
            fn stride(&self) -> usize {
                self.shape.stride
            }
        }

        impl<T: NativeStruct + AnyBits + fmt::Debug> fmt::Debug for $view<'_, T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_list().entries((0..self.len()).map(|index| self.read_at(index))).finish()
            }
        }
    };
}

readable!(Strided);
readable!(StridedMut);

// SAFETY: the same address, from a mutable borrow. By `WriteBytes`, each method leaves every byte initialised, as
// the owner of the bytes expects.
unsafe impl<T: NativeStruct + AnyBits + WriteBytes> ElementsMut for StridedMut<'_, T> {
    #[inline]
    fn base_mut(&mut self) -> *mut u8 {
        self.bytes.as_mut_ptr()
    }

    #[inline(always)]
    unsafe fn write_element(element: *mut u8, value: T) {
        // SAFETY: the caller passes a writable element, and the value is a local.
        unsafe { write_value(&raw const value, element) }
    }

    #[inline(always)]
    unsafe fn after_write(element: *mut u8) {
        // SAFETY: the caller passes a writable element.
        unsafe { zero_padding::<T>(element) }
    }
}

impl<T: NativeStruct + AnyBits + WriteBytes> BufferMut for StridedMut<'_, T> {}
