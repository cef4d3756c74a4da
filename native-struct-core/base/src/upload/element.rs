//! The types that a GPU buffer can hold one or many of.

use core::marker::PhantomData;

use super::codec::{Codec, Elementwise, ReadCodec, Verbatim, read_one};
use crate::model::placement::GpuLayout;
use crate::value::bytes::{self, BytesError};
use crate::value::types::described::Simple;
use crate::value::types::{Bool32, Described, DeviceAddress, F16, NativeType, Padded, WriteBytes};

/// A type whose bytes on the GPU do not depend on the buffer, so that it is [`GpuData`](crate::GpuData), and so are
/// arrays and slices of it.
///
/// Those are numbers, `native_enum!` types, vectors of two or four components, 4×4 matrices, vectors in [`Padded`], and
/// derived structs that say where their layout comes from: `wgsl(…)`, `spirv(…)`, `encode`, `layout(…)` or `vertex`.
/// A bare `bool`, `Vec3` or `Mat3` is not one. Many `[f32; 3]` fail the build, since their stride may be 12 or 16.
///
/// ```
/// use native_struct_core::prelude::*;
///
/// #[derive(NativeStruct, Debug, PartialEq)]
/// #[native(encode(std140))]
/// struct Fog { density: f32, color: [f32; 3] }
///
/// let fog = Fog { density: 0.5, color: [1.0; 3] };
/// assert_eq!((Fog::GPU_SIZE, Fog::read_gpu(&fog.gpu_bytes())), (32, Ok(fog)));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no GPU bytes of its own",
    label = "nothing says how the other side lays it out",
    note = "a struct says where its layout comes from with `#[native(…)]`: `wgsl(…)`, `spirv(…)`, `encode(std430)`, \
            `layout(std430)` or `vertex`, or `layout(c)` if the other side reads its Rust bytes",
    note = "put a `bool`, a `Vec3` or a `Mat3` in a struct with `encode`, or upload `Padded<Vec3>`",
    note = "a struct that holds an encoded struct needs `encode` too, and one that ends in a `Vec` goes in no slice"
)]
pub trait GpuElement: Described {
    /// How it becomes bytes.
    #[doc(hidden)]
    type __Codec: Codec<Self>;

    /// Whether a shader has it as a whole buffer or block, and in no array.
    #[doc(hidden)]
    const __IS_BLOCK: bool = false;

    /// The number of GPU bytes of one value.
    ///
    /// For an encoded struct it is the array stride if the rule or the shader has one. For a shader's block it is the
    /// least that the buffer must hold, as a multiple of 4. For a struct that ends in a run-time array, it is that
    /// array's offset.
    const GPU_SIZE: usize = Alone::<Self>::SIZE;

    /// Where the GPU has each field, to be printed.
    const GPU_LAYOUT: GpuLayout = GpuLayout::new(Self::__DESCRIPTOR, Self::GPU_SIZE);

    /// Reads one value from exactly [`GPU_SIZE`](Self::GPU_SIZE) bytes, at any alignment. After the head of a run-time
    /// array, any number may follow. The zeros that round a block up to a multiple of 4 may be left out.
    ///
    /// # Errors
    ///
    /// If the bytes are too few or too many, or hold a value that a Rust enum lacks.
    #[inline]
    fn read_gpu(bytes: &[u8]) -> Result<Self, BytesError>
    where
        Self: ReadGpu,
    {
        if const { !Self::__DESCRIPTOR.is_head() } && bytes.len() != Self::__Codec::SIZE {
            bytes::check_len(bytes.len(), Alone::<Self>::SIZE)?;
            bytes::check_none_left(bytes.len(), Alone::<Self>::SIZE)?;
        }
        read_one::<Self, Self::__Codec>(bytes)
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
        // A block is uploaded alone, with the zeros that round it up.
        let is_block = Self::__IS_BLOCK && bytes.len() == Alone::<Self>::SIZE;
        super::codec::read_vec::<Self, Self::__Codec>(if is_block { &bytes[..Self::__Codec::SIZE] } else { bytes })
    }
}

/// A `T` that is no element of an array.
pub(super) struct Alone<T>(PhantomData<T>);

impl<T: GpuElement> Alone<T> {
    /// At least the codec's size. Vulkan and WebGPU push and copy only multiples of 4 bytes.
    pub(super) const SIZE: usize = T::__Codec::SIZE.next_multiple_of(if T::__IS_BLOCK { 4 } else { 1 });

    /// # Safety
    ///
    /// `to` must be writable for `SIZE` bytes. It need not be aligned.
    #[inline(always)]
    pub(super) unsafe fn write(value: &T, to: *mut u8) {
        // SAFETY: the caller vouches for the codec's bytes and for the rest.
        unsafe {
            T::__Codec::write(value, to);
            to.add(T::__Codec::SIZE).write_bytes(0, Self::SIZE - T::__Codec::SIZE);
        }
    }
}

/// A type without `encode` that says where its layout comes from.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no GPU bytes of its own",
    label = "nothing says how the other side lays it out",
    note = "a struct says where its layout comes from with `#[native(…)]`: `wgsl(…)`, `spirv(…)`, `encode(std430)`, \
            `layout(std430)` or `vertex`, or `layout(c)` if the other side reads its Rust bytes"
)]
pub trait StatedLayout: Simple + WriteBytes {
    /// As `GpuElement::__IS_BLOCK`.
    const __IS_BLOCK: bool = false;
}

#[diagnostic::do_not_recommend]
impl<T: StatedLayout> GpuElement for T {
    type __Codec = Verbatim;
    const __IS_BLOCK: bool = <T as StatedLayout>::__IS_BLOCK;
}

#[diagnostic::do_not_recommend]
impl<T: GpuElement, const N: usize> GpuElement for [T; N] {
    type __Codec = Elementwise<T::__Codec>;
}

#[diagnostic::do_not_recommend]
impl<T: GpuElement + NativeType + WriteBytes> GpuElement for Padded<T> {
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
/// In an encoded struct a nonzero `bool` is `true`, and skipped fields take their defaults, so a `host` field needs
/// `Default`. A plain one needs [`AnyBits`](crate::AnyBits).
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
    note = "a plain struct needs `AnyBits`: use `Bool32` for a `bool` and `native_enum!` for an enum, or add `encode`",
    note = "an encoded struct needs `Default` for the type of each `host` field"
)]
pub trait ReadGpu: GpuElement<__Codec: ReadCodec<Self>> {}

#[diagnostic::do_not_recommend]
impl<T: GpuElement<__Codec: ReadCodec<T>>> ReadGpu for T {}
