//! The trait of everything that can be uploaded.

use core::{ptr, slice};

use super::codec::{Codec, lend_slice};
use super::element::{Alone, GpuElement};
#[cfg(feature = "alloc")]
use super::gpu_bytes::GpuBytes;
use super::sink::GpuSink;
use crate::value::bytes::{self, BytesError};

/// What [`GpuData`] is written over. Only this crate and the derive implement it.
///
/// # Safety
///
/// While `self` is borrowed the size must stay the same, and `__write` must initialise just that many bytes, and read
/// none of them.
pub unsafe trait Contents {
    /// The bytes of one element. A method names it, so that a refusal of the type points at the call of that method.
    #[doc(hidden)]
    const __ELEMENT_SIZE: usize = 0;

    /// The size, unless it overflows.
    #[doc(hidden)]
    fn __size(&self) -> Result<usize, BytesError>;

    /// The bytes, if Rust's own are right already.
    #[doc(hidden)]
    #[inline(always)]
    fn __lend(&self) -> Option<&[u8]> {
        None
    }

    /// # Safety
    ///
    /// `__size` must be `Ok`, and `to` writable for that many bytes. It need not be aligned.
    #[doc(hidden)]
    unsafe fn __write(&self, to: *mut u8);
}

/// Something with bytes for the GPU: a [`GpuElement`], a slice of them, [`Spaced`](crate::Spaced) or
/// [`WithTail`](crate::WithTail).
///
/// A plain struct gives its Rust bytes, and one with `encode` gives each field at the place that its rule or shader
/// has for it. All other bytes are zero.
///
/// ```
/// use native_struct_core::prelude::*;
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// #[native(encode(std140))]
/// struct Light {
///     casts_shadow: bool,
///     color: [f32; 3],
/// }
///
/// let lights = vec![Light { casts_shadow: true, color: [1.0; 3] }; 2];
/// assert_eq!(lights.gpu_size(), 64);
/// assert_eq!(lights.gpu_bytes()[16..20], 1.0_f32.to_ne_bytes());
///
/// let mut mapped = [0xFF; 64];
/// lights.write_gpu(&mut mapped)?;
/// assert_eq!(mapped[4..16], [0; 12]);
/// # Ok::<(), native_struct_core::BytesError>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no GPU bytes of its own",
    label = "nothing says how the other side lays it out",
    note = "a struct says where its layout comes from with `#[native(…)]`: `wgsl(…)`, `spirv(…)`, `encode(std430)`, \
            `layout(std430)` or `vertex`, or `layout(c)` if the other side reads its Rust bytes",
    note = "put a `bool`, a `Vec3` or a `Mat3` in a struct with `encode`, or upload `Padded<Vec3>`",
    note = "pass a `Vec` or a buffer as a slice"
)]
pub trait GpuData: Contents {
    /// The number of bytes.
    ///
    /// # Panics
    ///
    /// If that is over `isize::MAX`, or over what the `byte_len` of a `TailBox` can hold.
    #[inline]
    #[track_caller]
    fn gpu_size(&self) -> usize {
        let _ = Self::__ELEMENT_SIZE;
        match self.__size() {
            Ok(size) => size,
            Err(error) => too_large(error),
        }
    }

    /// The bytes, as for wgpu's `write_buffer`.
    ///
    /// They are borrowed where Rust's own are right already. Otherwise up to 256 cost no heap call.
    ///
    /// # Panics
    ///
    /// As [`gpu_size`](Self::gpu_size).
    #[cfg(feature = "alloc")]
    #[inline]
    #[must_use]
    #[track_caller]
    fn gpu_bytes(&self) -> GpuBytes<'_> {
        let _ = Self::__ELEMENT_SIZE;
        match self.__lend() {
            Some(bytes) => GpuBytes::borrowed(bytes),
            // SAFETY: the size did not overflow, the closure gets that much room, and by `Contents` it fills it.
            None => unsafe { GpuBytes::written(self.gpu_size(), |to| self.__write(to)) },
        }
    }

    /// Writes the bytes to the start of `sink`, at any alignment. It never reads the sink, and leaves the rest alone.
    ///
    /// # Errors
    ///
    /// If the sink is too short, or the size overflows. Nothing is written then.
    #[inline]
    fn write_gpu(&self, mut sink: impl GpuSink) -> Result<(), BytesError> {
        let _ = Self::__ELEMENT_SIZE;
        let (size, room) = (self.__size()?, sink.__room());
        bytes::check_len(room.len(), size)?;
        // SAFETY: the sink is still here, so its room is writable, and has enough bytes. Only initialised ones are left
        // in it.
        unsafe { self.__write(room.cast()) };
        Ok(())
    }
}

#[cold]
#[inline(never)]
#[track_caller]
fn too_large(error: BytesError) -> ! {
    panic!("{error}")
}

// SAFETY: `Alone` writes its size.
unsafe impl<T: GpuElement> Contents for T {
    const __ELEMENT_SIZE: usize = T::__Codec::SIZE;

    #[inline(always)]
    fn __size(&self) -> Result<usize, BytesError> {
        Ok(Alone::<T>::SIZE)
    }

    #[inline(always)]
    fn __lend(&self) -> Option<&[u8]> {
        // SAFETY: by `Codec` these bytes of the value are initialised, and parts of numbers, which are in no cell.
        const { T::__Codec::IS_VERBATIM && Alone::<T>::SIZE == T::__Codec::SIZE }
            .then(|| unsafe { slice::from_raw_parts(ptr::from_ref(self).cast(), T::__Codec::SIZE) })
    }

    #[inline(always)]
    unsafe fn __write(&self, to: *mut u8) {
        // SAFETY: the same contract.
        unsafe { Alone::write(self, to) }
    }
}

#[diagnostic::do_not_recommend]
impl<T: GpuElement> GpuData for T {}

// SAFETY: `Codec` promises the same, for a stride for each element.
unsafe impl<T: GpuElement> Contents for [T] {
    const __ELEMENT_SIZE: usize = T::__Codec::STRIDE;

    #[inline(always)]
    fn __size(&self) -> Result<usize, BytesError> {
        bytes::array_size(self.len(), T::__Codec::STRIDE, 0)
    }

    #[inline(always)]
    fn __lend(&self) -> Option<&[u8]> {
        lend_slice::<T, T::__Codec>(self)
    }

    #[inline(always)]
    unsafe fn __write(&self, to: *mut u8) {
        // SAFETY: the same contract.
        unsafe { T::__Codec::write_all(self, to) }
    }
}

#[diagnostic::do_not_recommend]
impl<T: GpuElement> GpuData for [T] {}
