//! The codecs of a struct with `encode`, and of the elements of its tail.

use core::marker::PhantomData;

use super::codec::{Codec, ReadCodec, lend_slice};
use crate::check::encoding::check_encoding;
use crate::model::placement::{Element, Placed, PlacedField};
use crate::upload::encode::{Planned, Subject, decode, encode, prefetch_after};
use crate::value::bytes::BytesError;
use crate::value::native_struct::NativeStruct;
use crate::value::tail::HasTail;
use crate::value::types::NativeType;

/// The codec of the encoded struct `T`.
pub struct Encoded<T>(PhantomData<T>);

// SAFETY: the type is `T`'s own descriptor.
unsafe impl<T: NativeStruct> Subject for Encoded<T> {
    type Value = T;

    const PLACED: Placed = {
        check_encoding(T::__LAYOUT);
        Placed::of(T::__TYPE)
    };
    const SIZE: usize = Placed::of(T::__TYPE).head_size();
    const STRIDE: usize = Placed::of(T::__TYPE).stride();
}

/// The codec of the elements that follow the encoded struct `T`.
pub struct EncodedTail<T>(PhantomData<T>);

impl<T: HasTail> EncodedTail<T> {
    const ELEMENT: Element = tail_member(<Encoded<T>>::PLACED).placed.element().expect("a tail is an array");
}

// SAFETY: the type is that of `T::Element` itself, whatever the struct's descriptor says of it.
unsafe impl<T: HasTail> Subject for EncodedTail<T> {
    type Value = T::Element;

    const PLACED: Placed = Placed { ty: <T::Element as NativeType>::__TYPE, ..Self::ELEMENT.placed };
    const SIZE: usize = Self::ELEMENT.stride;
    const STRIDE: usize = Self::ELEMENT.stride;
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

macro_rules! codec_by_plan {
    ($subject:ident<T: $bound:ident> for $value:ty) => {
        // SAFETY: the stride is checked to be no less than the size. `encode` initialises `SIZE` bytes and reads none
        // of them. A plan is verbatim only if it copies numbers alone, which are initialised.
        unsafe impl<T: $bound> Codec<$value> for $subject<T> {
            const SIZE: usize = <Self as Subject>::SIZE;
            const STRIDE: usize = {
                assert!(<Self as Subject>::SIZE <= <Self as Subject>::STRIDE);
                <Self as Subject>::STRIDE
            };
            const IS_VERBATIM: bool = Planned::<Self>::IS_VERBATIM;

            #[inline(always)]
            unsafe fn write(value: &$value, to: *mut u8) {
                // SAFETY: the caller vouches for `SIZE` bytes, and being writable they are apart from the shared value.
                unsafe { encode::<Self>(value, to) }
            }

            #[inline]
            unsafe fn write_all(values: &[$value], to: *mut u8) {
                // SAFETY: the same contract.
                unsafe { write_all::<$value, Self>(values, to) }
            }
        }

        // SAFETY: `decode` leaves a valid value.
        unsafe impl<T: $bound> ReadCodec<$value> for $subject<T> {
            const READS_VERBATIM: bool = false;

            #[inline(always)]
            unsafe fn read(from: *const u8, to: *mut $value) -> Result<(), BytesError> {
                // SAFETY: the same contract.
                unsafe { decode::<Self>(from, to) }
            }
        }
    };
}

codec_by_plan!(Encoded<T: NativeStruct> for T);
codec_by_plan!(EncodedTail<T: HasTail> for T::Element);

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
