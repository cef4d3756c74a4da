//! Structs that end in a run-time array, and the field that counts its elements.

use core::marker::PhantomData;

use crate::model::layout::{CountUnit, FieldLayout, Role, Scalar, TypeKind};
use crate::model::placement::{PlacedFields, Placement};
use crate::value::bytes::BytesError;
use crate::value::native_struct::NativeStruct;
use crate::value::types::{Described, NativeType};

/// A struct whose last field is `#[native(tail)] items: [E; 0]`, which stands for a run-time or flexible array.
///
/// The derive implements it. [`WithTail`](crate::WithTail) uploads such a struct with its elements, and `TailBox`
/// holds both for C.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no tail",
    label = "end it with a field such as `#[native(tail)] items: [Item; 0]`"
)]
pub trait HasTail: NativeStruct + Head<Element: NativeType> {}

#[diagnostic::do_not_recommend]
impl<T: NativeStruct + Head<Element: NativeType>> HasTail for T {}

/// A struct that ends in a run-time array, as a `tail` or as a `Vec`. It need not be `Copy`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no tail",
    label = "end it with a field such as `#[native(tail)] items: [Item; 0]`"
)]
pub trait Head: Described {
    /// The type of each element.
    type Element;

    /// How the elements become bytes.
    #[doc(hidden)]
    type __TailCodec;
}

/// What the descriptor says of `T`'s tail, checked as far as unsafe code relies on it.
pub(crate) struct Tail<T>(PhantomData<T>);

impl<T: Head> Tail<T> {
    const FIELD: &'static FieldLayout = match T::__STRUCT.runtime_array() {
        Some(field) if field.is_tail => field,
        _ => panic!("the `tail` field must be the last"),
    };

    /// Where the elements start in Rust's layout. No other field reaches past it.
    #[cfg(feature = "alloc")]
    pub(crate) const OFFSET: usize = match T::__STRUCT.fields {
        [.., last] if last.is_tail && last.ty.size == 0 && !T::__STRUCT.is_union => last.offset,
        _ => panic!("the `tail` field must be the last"),
    };

    const COUNT: Option<Count> = match Self::FIELD.count {
        Some(count) => Some(Count::new(&T::__STRUCT.fields[count.index], count.unit)),
        None => None,
    };

    /// Checks that the count, if there is one, can hold the length of a tail whose elements are `stride` bytes apart.
    #[inline]
    pub(crate) fn check_len(len: usize, stride: usize) -> Result<(), BytesError> {
        match Self::COUNT.and_then(|count| count.max.checked_div(count.per_element(stride))) {
            Some(max) if len as u64 > max => Err(BytesError::TailTooLong { len, max: max as usize }),
            _ => Ok(()),
        }
    }

    /// The start and the end of the count among the GPU's bytes, if there is a count.
    pub(crate) const GPU_COUNT: Option<(usize, usize)> = match (Self::FIELD.count, Self::COUNT) {
        (Some(field), Some(Count { offset, size, .. })) => {
            let (mut members, mut offset) = (PlacedFields::new(T::__STRUCT, Placement::of(T::__STRUCT)), offset);
            while let Some(member) = members.next() {
                offset = if member.index == field.index { member.offset } else { offset };
            }
            Some((offset, offset + size))
        }
        _ => None,
    };

    /// Stores a length that passed `check_len`, if the struct has a count.
    ///
    /// # Safety
    ///
    /// `head` must be writable for the fields of a `T`.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) unsafe fn write_len(head: *mut T, len: usize, stride: usize) {
        if let Some(count) = Self::COUNT {
            // SAFETY: the count is an integer field, for which any bits are valid.
            unsafe { Self::write_count(head.cast::<u8>().add(count.offset), len, stride) }
        }
    }

    /// Stores the count for a length that passed `check_len`, if the struct has one.
    ///
    /// # Safety
    ///
    /// `at` must be writable for the size of the count. It need not be aligned.
    #[inline]
    pub(crate) unsafe fn write_count(at: *mut u8, len: usize, stride: usize) {
        let Some(count) = Self::COUNT else { return };
        let value = len as u64 * count.per_element(stride);
        // SAFETY: the caller vouches for this size.
        unsafe {
            match count.size {
                1 => at.write(value as u8),
                2 => at.cast::<u16>().write_unaligned(value as u16),
                4 => at.cast::<u32>().write_unaligned(value as u32),
                _ => at.cast::<u64>().write_unaligned(value),
            }
        }
    }

    /// The bytes of the elements that `head` counts, which are `stride` apart, or `None` if it has no count.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn counted_bytes(head: &T, stride: usize) -> Option<Result<usize, BytesError>> {
        let count = Self::COUNT?;
        // SAFETY: the count is an integer field of this size, and so is initialised.
        let bits = unsafe {
            let at = core::ptr::from_ref(head).byte_add(count.offset);
            match count.size {
                1 => at.cast::<u8>().read().into(),
                2 => at.cast::<u16>().read_unaligned().into(),
                4 => at.cast::<u32>().read_unaligned().into(),
                _ => at.cast::<u64>().read_unaligned(),
            }
        };
        if bits > count.max {
            let unused = u64::BITS - count.size as u32 * u8::BITS;
            return Some(Err(BytesError::NegativeCount { count: (bits << unused).cast_signed() >> unused }));
        }
        let value = usize::try_from(bits).unwrap_or(usize::MAX);
        Some(match count.unit {
            CountUnit::Elements => crate::value::bytes::array_size(value, stride, 0),
            CountUnit::Bytes => Ok(value),
        })
    }
}

/// The integer field that `len` or `byte_len` names.
#[derive(Clone, Copy)]
struct Count {
    offset: usize,
    /// 1, 2, 4 or 8.
    size: usize,
    max: u64,
    unit: CountUnit,
}

impl Count {
    const fn new(field: &FieldLayout, unit: CountUnit) -> Self {
        let (size, is_any_bits) = (field.ty.size, matches!(field.ty.role, Role::Plain));
        let sign_bits = match (field.ty.kind, size) {
            (TypeKind::Scalar(Scalar::Unsigned | Scalar::Usize), 1 | 2 | 4 | 8) if is_any_bits => 0,
            (TypeKind::Scalar(Scalar::Signed | Scalar::Isize), 1 | 2 | 4 | 8) if is_any_bits => 1,
            _ => panic!("the count of a tail must be an integer of up to 64 bits"),
        };
        Self { offset: field.offset, size, max: u64::MAX >> (u64::BITS - size as u32 * u8::BITS + sign_bits), unit }
    }

    /// What each element adds to the count.
    const fn per_element(self, stride: usize) -> u64 {
        match self.unit {
            CountUnit::Elements => 1,
            CountUnit::Bytes => stride as u64,
        }
    }
}
