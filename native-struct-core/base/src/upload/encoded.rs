//! The codecs of a struct with `encode`, and of the elements of its tail.

use core::marker::PhantomData;
use core::ptr;

use super::codec::{Codec, ReadCodec, lend_slice};
use crate::check::encoding::check_encoding;
use crate::model::placement::{Element, Placed, PlacedField};
use crate::upload::encode::{Planned, Subject, decode, encode, prefetch_after};
use crate::value::bytes::BytesError;
use crate::value::tail::Head;
use crate::value::types::described::{Described, StandsFor, Startable};

/// The codec of the encoded struct `T`.
pub struct Encoded<T>(PhantomData<T>);

impl<T: Described> Subject for Encoded<T> {
    const PLACED: Placed = {
        check_encoding(T::__STRUCT);
        Placed::of(T::__DESCRIPTOR)
    };
    const SIZE: usize = Placed::of(T::__DESCRIPTOR).head_size();
}

/// The codec of the elements that follow the encoded struct `T`. `Via` describes one.
pub struct EncodedTail<T, Via>(PhantomData<(T, Via)>);

impl<T: Head, Via: StandsFor<T::Element>> EncodedTail<T, Via> {
    const ELEMENT: Element = tail_member(<Encoded<T>>::PLACED).placed.element().expect("a tail is an array");
}

impl<T: Head, Via: StandsFor<T::Element>> Subject for EncodedTail<T, Via> {
    // The element's own descriptor, whatever that of the struct says of it.
    const PLACED: Placed = Placed { ty: Via::__DESCRIPTOR, ..Self::ELEMENT.placed };
    const SIZE: usize = Self::ELEMENT.stride;
}

/// The member that stands for the array.
const fn tail_member(head: Placed) -> PlacedField {
    let mut members = head.members().expect("a head is a struct");
    while let Some(member) = members.next() {
        if member.field.is_tail {
            return member;
        }
    }
    panic!("the struct has no `tail` field that a shader would declare: take the `_` off its name")
}

/// Implements the codecs for values of `$value`, which `$described` stands for and `PLACED` describes.
macro_rules! codec_by_plan {
    ([$($bounds:tt)*] $subject:ty: $value:ty as $described:ty, every $stride:expr) => {
        // SAFETY: the stride is checked to be no less than the size. `encode` initialises `SIZE` bytes and reads none
        // of them. A plan is verbatim only if it copies numbers alone, which are initialised.
        unsafe impl<$($bounds)*> Codec<$value> for $subject {
            const SIZE: usize = <Self as Subject>::SIZE;
            const STRIDE: usize = {
                let stride = $stride;
                assert!(<Self as Subject>::SIZE <= stride);
                stride
            };
            const IS_VERBATIM: bool = Planned::<Self>::IS_VERBATIM;

            #[inline(always)]
            unsafe fn write(value: &$value, to: *mut u8) {
                // SAFETY: the caller vouches for `SIZE` bytes, and being writable they are apart from the shared value.
                unsafe { encode::<Self>(ptr::from_ref(value).cast(), to) }
            }

            #[inline]
            unsafe fn write_all(values: &[$value], to: *mut u8) {
                // SAFETY: the same contract.
                unsafe { write_all::<$value, Self>(values, to) }
            }
        }

        // SAFETY: `decode` promises the same.
        unsafe impl<$($bounds)*> ReadCodec<$value> for $subject where $described: Startable {
            const READS_VERBATIM: bool = false;

            #[inline(always)]
            unsafe fn read(from: *const u8, to: *mut $value) -> Result<(), BytesError> {
                // SAFETY: the same contract.
                unsafe { decode::<Self, $described>(from, to.cast()) }
            }
        }
    };
}

codec_by_plan!([T: Described] Encoded<T>: T as T, every Placed::of(T::__DESCRIPTOR).stride());
codec_by_plan!([T: Head, Via: StandsFor<T::Element>] EncodedTail<T, Via>: T::Element as Via, every Self::ELEMENT.stride);

/// # Safety
///
/// As for [`Codec::write_all`].
#[inline(always)]
unsafe fn write_all<T, C: Codec<T>>(values: &[T], to: *mut u8) {
    if let Some(bytes) = lend_slice::<T, C>(values) {
        // SAFETY: the caller vouches for as many bytes, which are apart from the shared values.
        return unsafe { to.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    }
    for (index, value) in values.iter().enumerate() {
        prefetch_after(value);
        // SAFETY: the caller vouches for a stride for each value.
        unsafe {
            let to = to.add(index * C::STRIDE);
            C::write(value, to);
            to.add(C::SIZE).write_bytes(0, C::STRIDE - C::SIZE);
        }
    }
}
