//! The handle of one part of a value.

use core::fmt;
use core::marker::PhantomData;
use core::ptr;

use super::path::Typed;
use super::route::{Path, Root, Route};
use crate::upload::data::GpuData;
use crate::upload::encode::{Subject, decode_numbers, encode};
#[cfg(feature = "alloc")]
use crate::upload::gpu_bytes::GpuBytes;
use crate::upload::sink::GpuSink;
use crate::value::bytes::BytesError;
use crate::value::types::described::{Startable, started};

/// Where a part of type `F` lies in the GPU bytes of an `R`, and how it is placed there. [`gpu_field!`](crate::gpu_field)
/// makes one.
///
/// ```
/// use native_struct_core::{gpu_field, prelude::*};
///
/// #[derive(NativeStruct)]
/// #[native(encode(std430))]
/// struct Light {
///     is_on: bool,
///     color: [f32; 3],
/// }
///
/// let mut mapped = [0; 4 * Light::GPU_SIZE];
/// let color = gpu_field!([Light], [2].color);
/// assert_eq!((color.offset(), color.size()), (80, 12));
///
/// color.write(&mut mapped, &[1.0, 0.5, 0.0])?;
/// assert_eq!(color.read(&mapped)?, [1.0, 0.5, 0.0]);
/// # Ok::<(), native_struct_core::BytesError>(())
/// ```
pub struct GpuField<R: ?Sized, F> {
    /// With `size`, it is at most `u64::MAX`.
    offset: u64,
    size: usize,
    /// The plan of an `F` in `size` bytes, run each way.
    encode: unsafe fn(*const u8, *mut u8),
    decode: unsafe fn(*const u8, *mut u8) -> Result<(), BytesError>,
    types: PhantomData<fn(&R, F) -> F>,
}

/// The part of `R` that `P` leads to with these indices.
///
/// # Safety
///
/// `F` must be the type of that part.
#[inline(always)]
#[track_caller]
pub const unsafe fn gpu_field<R: Root + GpuData + ?Sized, P: Path, F>(
    _: (Typed<R>, Typed<F>),
    indices: &[usize],
) -> GpuField<R, F> {
    let _ = R::__ELEMENT_SIZE;
    let (end, size) = const { (&Route::<R, P>::END, Route::<R, P>::SIZE) };
    const { assert!(Route::<R, P>::END.placed.ty.size == size_of::<F>()) };
    let (mut offset, mut position) = (end.offset as u64, 0);
    while position < indices.len() {
        let (index, stride) = (indices[position], end.indices[position].stride as u64);
        match end.indices[position].len {
            // Indexing panics with the index and the length, also in a constant.
            Some(len) => [(); usize::MAX].split_at(len).0[index],
            // A path has one such index, and all else in it lies within one element.
            None => {
                assert!(stride == 0 || (index as u64) < (u64::MAX - end.offset as u64) / stride, "the offset overflows")
            }
        }
        (offset, position) = (offset + index as u64 * stride, position + 1);
    }
    GpuField { offset, size, encode: encode::<Route<R, P>>, decode: decode_numbers::<Route<R, P>>, types: PhantomData }
}

impl<R: ?Sized, F> GpuField<R, F> {
    /// The bytes from the start of the root to the part.
    #[inline(always)]
    pub const fn offset(self) -> u64 {
        self.offset
    }

    /// The bytes from there to the end of the part's last number.
    #[inline(always)]
    pub const fn size(self) -> u64 {
        self.size as u64
    }

    /// The [`size`](Self::size) bytes that go at the [`offset`](Self::offset), as for wgpu's `write_buffer`.
    #[cfg(feature = "alloc")]
    #[inline]
    #[must_use]
    pub fn gpu_bytes(self, value: &F) -> GpuBytes<'static> {
        // SAFETY: the plan is that of an `F`, and fills the room that the closure gets.
        unsafe { GpuBytes::written(self.size, |to| (self.encode)(ptr::from_ref(value).cast(), to)) }
    }

    /// Writes the part into the bytes of the whole root, and touches no other byte.
    ///
    /// # Errors
    ///
    /// If the sink ends before the part does. Nothing is written then.
    #[inline(always)]
    pub fn write(self, mut sink: impl GpuSink, value: &F) -> Result<(), BytesError> {
        let room = sink.__room();
        let start = self.start_within(room.len())?;
        // SAFETY: the sink is still here, so its room is writable, and has the part's bytes. The plan is that of an `F`,
        // and leaves each of them initialised.
        unsafe { (self.encode)(ptr::from_ref(value).cast(), room.cast::<u8>().add(start)) };
        Ok(())
    }

    /// Reads the part from the bytes of the whole root.
    ///
    /// # Errors
    ///
    /// If the bytes end before the part does, or hold a value that a Rust enum lacks.
    #[inline]
    pub fn read(self, bytes: &[u8]) -> Result<F, BytesError>
    where
        F: Startable,
    {
        let start = self.start_within(bytes.len())?;
        let mut value = started::<F>();
        // SAFETY: there are enough bytes, and the plan is that of an `F`, which it leaves valid.
        unsafe { (self.decode)(bytes.as_ptr().add(start), ptr::from_mut(&mut value).cast())? };
        Ok(value)
    }

    /// The same part, in bytes that start with it.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn __alone(self) -> Self {
        Self { offset: 0, ..self }
    }

    /// The offset, if the part ends within `len` bytes.
    #[inline(always)]
    fn start_within(self, len: usize) -> Result<usize, BytesError> {
        let end = self.offset + self.size as u64;
        if end > len as u64 {
            return Err(BytesError::TooShort { needed: usize::try_from(end).unwrap_or(usize::MAX), available: len });
        }
        Ok(self.offset as usize)
    }
}

impl<R: ?Sized, F> Clone for GpuField<R, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: ?Sized, F> Copy for GpuField<R, F> {}

impl<R: ?Sized, F> fmt::Debug for GpuField<R, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GpuField").field("offset", &self.offset).field("size", &self.size).finish()
    }
}
