//! The ways in which a value becomes GPU bytes. A type names its own, and all uploads are written over that.

use core::marker::PhantomData;
use core::mem::{self, MaybeUninit};
use core::slice;

use crate::model::layout::Shape;
use crate::value::bytes::padding::has_padding_before;
use crate::value::bytes::{self, BytesError};
use crate::value::types::described::Owned;
use crate::value::types::{AnyBits, Described, NativeType, WriteBytes};

/// Writes values of `T`.
///
/// # Safety
///
/// `SIZE` must be at most `STRIDE`. `write` must initialise `SIZE` bytes, and `write_all` `STRIDE` for each value.
/// Neither may read or touch any other. With `IS_VERBATIM`, the first `SIZE` bytes of a value must be initialised.
pub unsafe trait Codec<T> {
    /// The GPU bytes of one value.
    const SIZE: usize;
    /// The bytes from one to the next in a slice. It is over `SIZE` only for the head of a run-time array.
    const STRIDE: usize;
    /// Whether the GPU's bytes are just the first `SIZE` of Rust's.
    const IS_VERBATIM: bool;

    /// Writes one value.
    ///
    /// # Safety
    ///
    /// `to` must be writable for `SIZE` bytes. It need not be aligned.
    unsafe fn write(value: &T, to: *mut u8);

    /// Writes values side by side.
    ///
    /// # Safety
    ///
    /// `to` must be writable for `STRIDE` bytes for each. It need not be aligned.
    unsafe fn write_all(values: &[T], to: *mut u8);
}

/// Reads values of `T`.
///
/// # Safety
///
/// After `read` returns `Ok`, `to` must hold a valid value. Otherwise it must hold nothing that needs to be dropped.
#[diagnostic::on_unimplemented(
    message = "a type cannot be read back from the GPU's bytes",
    note = "a plain struct needs `AnyBits`: use `Bool32` for a `bool` and `native_enum!` for an enum, or add `encode`"
)]
pub unsafe trait ReadCodec<T>: Codec<T> {
    /// Whether any `STRIDE` bytes are a value as they are.
    const READS_VERBATIM: bool;

    /// Reads one value.
    ///
    /// # Safety
    ///
    /// `from` must have `SIZE` initialised bytes, at any alignment. `to` must be aligned and writable, apart from them.
    unsafe fn read(from: *const u8, to: *mut T) -> Result<(), BytesError>;
}

/// Whether the GPU bytes of a slice are just Rust's.
pub(super) const fn is_slice_verbatim<T, C: Codec<T>>() -> bool {
    C::IS_VERBATIM && C::SIZE == size_of::<T>() && C::STRIDE == size_of::<T>()
}

/// The GPU bytes of a slice, if they are just Rust's.
#[inline(always)]
pub(super) fn lend_slice<T, C: Codec<T>>(values: &[T]) -> Option<&[u8]> {
    // SAFETY: by `Codec` every byte of each value is initialised, and part of a number, which is in no cell.
    const { is_slice_verbatim::<T, C>() }
        .then(|| unsafe { slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) })
}

/// Reads `len` values that lie side by side.
///
/// # Safety
///
/// `from` must have `C::STRIDE` initialised bytes for each. `to` must be aligned and writable for them all.
#[inline(always)]
pub(super) unsafe fn read_all<T, C: ReadCodec<T>>(from: *const u8, len: usize, to: *mut T) -> Result<(), BytesError> {
    if C::READS_VERBATIM {
        // SAFETY: the caller vouches for both ranges, and the bytes are the values.
        unsafe { to.cast::<u8>().copy_from_nonoverlapping(from, len * size_of::<T>()) };
        return Ok(());
    }
    let mut read = Owned::none_from(to);
    for index in 0..len {
        // SAFETY: the caller vouches for this value's bytes and for its place. On success it is valid.
        unsafe {
            C::read(from.add(index * C::STRIDE), to.add(index))?;
            read.grow();
        }
    }
    mem::forget(read);
    Ok(())
}

/// The value at the start of `bytes`.
#[inline]
pub(super) fn read_one<T, C: ReadCodec<T>>(bytes: &[u8]) -> Result<T, BytesError> {
    bytes::check_len(bytes.len(), C::SIZE)?;
    let mut value = MaybeUninit::uninit();
    // SAFETY: there are enough bytes, the value is a local, and on success it is valid.
    unsafe {
        C::read(bytes.as_ptr(), value.as_mut_ptr())?;
        Ok(value.assume_init())
    }
}

/// The values in `bytes`, which must have a whole stride for each and nothing more.
#[cfg(feature = "alloc")]
#[inline]
pub(super) fn read_vec<T, C: ReadCodec<T>>(bytes: &[u8]) -> Result<alloc::vec::Vec<T>, BytesError> {
    let len = bytes.len().checked_div(C::STRIDE).unwrap_or(0);
    bytes::check_none_left(bytes.len(), len * C::STRIDE)?;
    let mut values = alloc::vec::Vec::with_capacity(len);
    // SAFETY: the bytes have `len` strides, the vector has the room, and on success that many values are valid.
    unsafe {
        read_all::<T, C>(bytes.as_ptr(), len, values.as_mut_ptr())?;
        values.set_len(len);
    }
    Ok(values)
}

/// The codec of a plain type: its Rust bytes, with holes as zeros.
pub enum Verbatim {}

// SAFETY: a head is no longer than its type. By `WriteBytes` the two functions leave no byte uninitialised, and only
// holes are.
unsafe impl<T: NativeType + WriteBytes> Codec<T> for Verbatim {
    const SIZE: usize = bytes::head_size::<T>();
    const STRIDE: usize = size_of::<T>();
    const IS_VERBATIM: bool = !has_padding_before::<T>(bytes::head_size::<T>());

    #[inline(always)]
    unsafe fn write(value: &T, to: *mut u8) {
        // SAFETY: the caller vouches for `SIZE` bytes, and being writable they are apart from the shared value.
        unsafe { bytes::write_head(value, to) }
    }

    #[inline(always)]
    unsafe fn write_all(values: &[T], to: *mut u8) {
        // SAFETY: as above, for each value.
        unsafe { bytes::write_values::<T>(values.as_ptr().cast(), size_of::<T>(), values.len(), to) }
    }
}

// SAFETY: by `AnyBits`, any initialised bytes are a value.
unsafe impl<T: NativeType + WriteBytes + AnyBits> ReadCodec<T> for Verbatim {
    const READS_VERBATIM: bool = true;

    #[inline(always)]
    unsafe fn read(from: *const u8, to: *mut T) -> Result<(), BytesError> {
        let (to, head) = (to.cast::<u8>(), <Self as Codec<T>>::SIZE);
        // SAFETY: the caller vouches for the head's bytes and for the whole value.
        unsafe {
            to.copy_from_nonoverlapping(from, head);
            to.add(head).write_bytes(0, size_of::<T>() - head);
        }
        Ok(())
    }
}

/// The codec of an array whose elements have the codec `C`.
pub struct Elementwise<C>(PhantomData<C>);

// SAFETY: an array is its elements side by side, and `C` upholds the rest for those.
unsafe impl<T: Described, C: Codec<T>, const N: usize> Codec<[T; N]> for Elementwise<C> {
    const SIZE: usize = C::STRIDE.checked_mul(N).expect("the array's size on the GPU overflows");
    const STRIDE: usize = match Shape::of(<[T; N]>::__DESCRIPTOR, None) {
        Shape::Vector { len: 3, .. } => refuse_triples(),
        _ => <Self as Codec<[T; N]>>::SIZE,
    };
    const IS_VERBATIM: bool = is_slice_verbatim::<T, C>();

    #[inline(always)]
    unsafe fn write(values: &[T; N], to: *mut u8) {
        // SAFETY: the caller vouches for `N` strides.
        unsafe { C::write_all(values, to) }
    }

    #[inline(always)]
    unsafe fn write_all(values: &[[T; N]], to: *mut u8) {
        // SAFETY: the caller vouches for `N` strides for each array.
        unsafe { C::write_all(values.as_flattened(), to) }
    }
}

// SAFETY: an array is valid if its elements are.
unsafe impl<T: Described, C: ReadCodec<T>, const N: usize> ReadCodec<[T; N]> for Elementwise<C> {
    const READS_VERBATIM: bool = C::READS_VERBATIM;

    #[inline(always)]
    unsafe fn read(from: *const u8, to: *mut [T; N]) -> Result<(), BytesError> {
        // SAFETY: the caller vouches for `N` strides and for the array.
        unsafe { read_all::<T, C>(from, N, to.cast()) }
    }
}

#[inline]
#[track_caller]
const fn refuse_triples() -> ! {
    panic!(
        "a shader may step over elements of three numbers as if they had four: upload `as_flattened()` if they lie side by \
         side, as vertices and indices do, or give each a fourth number, as `array<vec3f>` needs. `Padded` does that for \
         numbers of 32 or 64 bits"
    )
}
