//! The types that a GPU buffer can hold one or many of.

use core::mem::MaybeUninit;

use super::codec::{Codec, Elementwise, ReadCodec, Verbatim};
use crate::value::bytes::{self, BytesError};
use crate::value::native_struct::NativeStruct;
use crate::value::types::{Bool32, DeviceAddress, F16, NativeType, Padded, WriteBytes};

/// A type whose bytes on the GPU do not depend on the buffer, so that it is [`GpuData`](crate::GpuData), and so are
/// arrays and slices of it.
///
/// Those are derived structs, numbers, vectors of two or four components, 4×4 matrices, and those in [`Padded`]. A bare
/// `bool`, `Vec3` or `Mat3` is not one: put it in a struct with `encode`. An array is copied as it is, so `[[f32; 3]]`
/// has a stride of 12, where a shader's `array<vec3f>` has 16.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no GPU bytes of its own",
    label = "its size or stride on the GPU depends on the buffer",
    note = "put a `bool`, a `Vec3` or a `Mat3` in a struct with `#[native(encode(std430))]`, or another rule",
    note = "a struct that holds an encoded struct needs `encode` too"
)]
pub trait GpuElement: NativeType {
    /// How it becomes bytes.
    #[doc(hidden)]
    type __Codec: Codec<Self>;

    /// The number of GPU bytes of one value.
    ///
    /// For an encoded struct it is the array stride if the rule or the shader has one, and else the least that the
    /// buffer must hold. For a struct that ends in a run-time array, it is that array's offset.
    const GPU_SIZE: usize = Self::__Codec::SIZE;

    /// Reads one value from exactly [`GPU_SIZE`](Self::GPU_SIZE) bytes, at any alignment. After the head of a run-time
    /// array, any number may follow.
    ///
    /// # Errors
    ///
    /// If the bytes are too few or too many, or hold a value that a Rust enum lacks.
    #[inline]
    fn read_gpu(bytes: &[u8]) -> Result<Self, BytesError>
    where
        Self: ReadGpu,
    {
        bytes::check_len(bytes.len(), Self::__Codec::SIZE)?;
        if const { !Self::__TYPE.is_head() } {
            bytes::check_none_left(bytes.len(), Self::__Codec::SIZE)?;
        }
        let mut value = MaybeUninit::uninit();
        // SAFETY: there are enough bytes, the value is a local, and on success it is valid.
        unsafe {
            Self::__Codec::read(bytes.as_ptr(), value.as_mut_ptr())?;
            Ok(value.assume_init())
        }
    }

    /// Reads all the values that lie side by side in `bytes`, at any alignment.
    ///
    /// # Errors
    ///
    /// If bytes are left over after the last, or hold a value that a Rust enum lacks.
    #[cfg(feature = "alloc")]
    #[inline]
    fn read_gpu_vec(bytes: &[u8]) -> Result<alloc::vec::Vec<Self>, BytesError>
    where
        Self: ReadGpu,
    {
        super::codec::read_vec::<Self, Self::__Codec>(bytes)
    }
}

#[diagnostic::do_not_recommend]
impl<T: NativeStruct + WriteBytes> GpuElement for T {
    type __Codec = Verbatim;
}

#[diagnostic::do_not_recommend]
impl<T: GpuElement, const N: usize> GpuElement for [T; N] {
    type __Codec = Elementwise<T::__Codec>;
}

#[diagnostic::do_not_recommend]
impl<T: GpuElement + WriteBytes> GpuElement for Padded<T> {
    type __Codec = Verbatim;
}

/// Lets types be uploaded as they are.
macro_rules! impl_gpu_element {
    ($($ty:ty),+) => {$(
        #[diagnostic::do_not_recommend]
        impl $crate::GpuElement for $ty {
            type __Codec = $crate::upload::codec::Verbatim;
        }
    )+};
}
#[allow(unused_imports, reason = "only the features of the math crates use it")]
pub(super) use impl_gpu_element;

impl_gpu_element!(u8, u16, u32, u64, i8, i16, i32, i64, f32, f64, F16, Bool32);

#[diagnostic::do_not_recommend]
impl<T> GpuElement for DeviceAddress<T> {
    type __Codec = Verbatim;
}

/// A [`GpuElement`] that [`read_gpu`](GpuElement::read_gpu) can make from its GPU bytes.
///
/// An encoded struct always can be read: a nonzero `bool` is `true`, and skipped fields take their defaults. A plain
/// one needs [`AnyBits`](crate::AnyBits).
///
/// ```
/// use native_struct_core::prelude::*;
///
/// #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
/// #[repr(C)]
/// #[native(encode(std430))]
/// struct Hit {
///     found: bool,
///     at: [f32; 3],
/// }
///
/// let hits = [Hit { found: true, at: [1.0, 2.0, 3.0] }; 2];
/// assert_eq!(Hit::read_gpu_vec(&hits.gpu_bytes())?, hits);
/// # Ok::<(), native_struct_core::BytesError>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read back from the GPU's bytes",
    note = "a plain struct needs `AnyBits`: use `Bool32` for a `bool` and `native_enum!` for an enum, or add `encode`"
)]
pub trait ReadGpu: GpuElement<__Codec: ReadCodec<Self>> {}

#[diagnostic::do_not_recommend]
impl<T: GpuElement<__Codec: ReadCodec<T>>> ReadGpu for T {}
