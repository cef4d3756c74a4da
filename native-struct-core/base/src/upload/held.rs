//! What a typed buffer can hold, be filled from, and be read back as. The adapters are written over these.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};

use super::codec::Codec;
#[cfg(feature = "alloc")]
use super::codec::ReadCodec;
use super::data::{Contents, GpuData};
use super::element::GpuElement;
#[cfg(feature = "alloc")]
use super::element::ReadGpu;
use super::part::route::Root;
use super::with_tail::WithTail;
use crate::model::placement::Held;
use crate::value::bytes::{self, BytesError};
use crate::value::tail::Head;
#[cfg(feature = "alloc")]
use crate::value::{buffer::StructBuffer, memory::Allocator, tail::HasTail, tail::TailBox};

/// Describes `T`.
pub const fn held<T: Root + ?Sized>() -> Held {
    Held { ty: T::TYPE, is_slice: T::IS_SLICE }
}

/// What a buffer of `T` can be filled from: a `T`, a `Vec` or an array for a slice, or a head with its elements.
#[diagnostic::on_unimplemented(
    message = "a buffer of `{T}` cannot be filled from `{Self}`",
    label = "pass a value that has GPU bytes, a slice, a `Vec` or an array of those, or a `WithTail`",
    note = "a struct says where its layout comes from with `#[native(…)]`: `wgsl(…)`, `spirv(…)`, `encode(std430)`, \
            `layout(std430)` or `vertex`",
    note = "`Spaced` fills a plain buffer, whose field has `#[native(holds = T, dynamic_offset)]`"
)]
pub trait Fills<T: ?Sized> {
    /// What has the bytes.
    #[doc(hidden)]
    fn __data(&self) -> &(impl GpuData + ?Sized);
}

macro_rules! fills {
    ($($(#[$attr:meta])* [$($generics:tt)*] $from:ty => $held:ty as $data:ty;)+) => {$(
        $(#[$attr])*
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Fills<$held> for $from {
            #[inline(always)]
            fn __data(&self) -> &(impl GpuData + ?Sized) {
                let data: &$data = self;
                data
            }
        }
    )+};
}

fills! {
    [T: Root + GpuData + ?Sized] T => T as T;
    [E: GpuElement, const N: usize] [E; N] => [E] as [E];
    [E: GpuElement] &[E] => [E] as [E];
    [T: Head<__TailCodec: Codec<T::Element>> + GpuElement] WithTail<'_, T> => T as Self;
    #[cfg(feature = "alloc")]
    [E: GpuElement] Vec<E> => [E] as [E];
    #[cfg(feature = "alloc")]
    [E: GpuElement] Box<[E]> => [E] as [E];
    #[cfg(feature = "alloc")]
    [E: GpuElement, A: Allocator] StructBuffer<E, A> => [E] as [E];
    #[cfg(feature = "alloc")]
    [T: HasTail<__TailCodec: Codec<T::Element>> + GpuElement, A: Allocator] TailBox<T, A> => T as Self;
}

/// A slice, an array, or a struct that ends in a run-time array.
#[diagnostic::on_unimplemented(message = "`{Self}` has no elements: it is no slice, and ends in no run-time array")]
pub trait HasItems: Root {
    /// The type of each element.
    type Item;
    /// How the elements become bytes.
    #[doc(hidden)]
    type __ItemCodec: Codec<Self::Item>;
    /// The offset of the first.
    #[doc(hidden)]
    const __START: usize = 0;
    /// The bytes from one to the next.
    #[doc(hidden)]
    const __STRIDE: usize = Self::__ItemCodec::STRIDE;
}

impl<E: GpuElement> HasItems for [E] {
    type Item = E;
    type __ItemCodec = E::__Codec;
}

impl<E: GpuElement, const N: usize> HasItems for [E; N] {
    type Item = E;
    type __ItemCodec = E::__Codec;
}

#[diagnostic::do_not_recommend]
impl<T: Head<__TailCodec: Codec<T::Element>>> HasItems for T {
    type Item = T::Element;
    type __ItemCodec = T::__TailCodec;
    const __START: usize = held::<T>().start();
}

/// Some elements of a `T`, placed as they are there.
pub struct Items<'a, T: HasItems + ?Sized>(pub &'a [T::Item]);

// SAFETY: `Codec` promises the same, for a stride for each element.
unsafe impl<T: HasItems + ?Sized> Contents for Items<'_, T> {
    #[inline(always)]
    fn __size(&self) -> Result<usize, BytesError> {
        bytes::array_size(self.0.len(), T::__ItemCodec::STRIDE, 0)
    }

    #[inline(always)]
    unsafe fn __write(&self, to: *mut u8) {
        // SAFETY: the same contract.
        unsafe { T::__ItemCodec::write_all(self.0, to) }
    }
}

#[diagnostic::do_not_recommend]
impl<T: HasItems + ?Sized> GpuData for Items<'_, T> {}

/// What the bytes of a whole buffer can be read as.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read back from the GPU's bytes",
    note = "a plain struct needs `AnyBits`: use `Bool32` for a `bool` and `native_enum!` for an enum, or add `encode`",
    note = "an encoded struct needs `Default` for the type of each `host` field"
)]
pub trait ReadBack {
    /// The type itself, or a `Vec` for a slice.
    type Owned;

    /// Reads all of `bytes`.
    #[doc(hidden)]
    fn __read(bytes: &[u8]) -> Result<Self::Owned, BytesError>;
}

#[cfg(feature = "alloc")]
#[diagnostic::do_not_recommend]
impl<T: ReadGpu> ReadBack for T {
    type Owned = T;

    fn __read(bytes: &[u8]) -> Result<T, BytesError> {
        T::read_gpu(bytes)
    }
}

#[cfg(feature = "alloc")]
#[diagnostic::do_not_recommend]
impl<E: ReadGpu> ReadBack for [E] {
    type Owned = Vec<E>;

    fn __read(bytes: &[u8]) -> Result<Vec<E>, BytesError> {
        E::read_gpu_vec(bytes)
    }
}

/// A head that is read back with its elements.
#[cfg(feature = "alloc")]
pub trait ReadTail: ReadGpu + Head<__TailCodec: ReadCodec<Self::Element>> {}

#[cfg(feature = "alloc")]
impl<T: ReadGpu + Head<__TailCodec: ReadCodec<T::Element>>> ReadTail for T {}
