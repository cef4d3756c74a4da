//! Keeps a pointer or an inline array in step with its count field.

use core::slice;

use super::integer::IntegerProof;
use crate::model::layout::CountUnit;
use crate::text::Message;

/// A count field: its present value, and what it counts.
#[derive(Clone, Copy)]
pub struct Count<C>(pub IntegerProof<C>, pub C, pub CountUnit);

impl<C: Copy> Count<C> {
    /// The count to store beside `slice`.
    ///
    /// The names are those of the pointer and the count. `siblings` has, for each other pointer that shares the
    /// count, its name and whether it is null. Panics if the count cannot hold the length, or a sibling disagrees.
    #[inline(always)]
    #[track_caller]
    pub const fn for_slice<T>(self, slice: &[T], name: &str, count_name: &str, siblings: &[(&str, bool)]) -> C {
        let Self(int, present, unit) = self;
        let wanted = match unit {
            CountUnit::Elements => slice.len(),
            CountUnit::Bytes => size_of_val(slice),
        };
        let count = int.truncate(wanted as u64);
        if int.widen(count) != wanted as i128 {
            too_long(name, count_name, wanted);
        }
        let mut rest = siblings;
        while let [(sibling, is_null), tail @ ..] = rest {
            if !*is_null {
                if !slice.is_empty() && int.widen(present) != wanted as i128 {
                    disagrees(name, count_name, wanted, sibling, int.widen(present));
                }
                return present;
            }
            rest = tail;
        }
        count
    }

    /// The part of an inline array that the count says is filled.
    #[inline(always)]
    pub const fn filled<T>(self, array: &[T]) -> &[T] {
        let len = self.elements::<T>();
        if len < array.len() { array.split_at(len).0 } else { array }
    }

    /// The counted elements at `first`, or none if it is null.
    ///
    /// # Safety
    ///
    /// Unless it is null, `first` must point to that many elements, which nothing changes for `'a`.
    #[inline(always)]
    pub const unsafe fn slice<'a, T>(self, first: *const T) -> &'a [T] {
        // SAFETY: the caller vouches for a non-null pointer and its count.
        if first.is_null() { &[] } else { unsafe { slice::from_raw_parts(first, self.elements::<T>()) } }
    }

    /// The counted elements at `first`, or none if it is null.
    ///
    /// # Safety
    ///
    /// Unless it is null, `first` must point to that many elements, which nothing else accesses for `'a`.
    #[inline(always)]
    pub const unsafe fn slice_mut<'a, T>(self, first: *mut T) -> &'a mut [T] {
        // SAFETY: the caller vouches for a non-null pointer and its count.
        if first.is_null() { &mut [] } else { unsafe { slice::from_raw_parts_mut(first, self.elements::<T>()) } }
    }

    /// The number of whole elements. A negative count is none.
    #[inline(always)]
    const fn elements<T>(self) -> usize {
        let Self(int, present, unit) = self;
        let count = match int.widen(present) {
            ..0 => 0,
            count if count > usize::MAX as i128 => usize::MAX,
            count => count as usize,
        };
        match (unit, size_of::<T>()) {
            (CountUnit::Elements, _) => count,
            (CountUnit::Bytes, 0) => 0,
            (CountUnit::Bytes, size) => count / size,
        }
    }
}

const fn needs(name: &str, count_name: &str, wanted: usize) -> Message {
    let mut message = Message::new();
    message.text("the slice for `").text(name).text("` needs `").text(count_name).text("` to be ").number(wanted);
    message
}

#[cold]
#[inline(never)]
#[track_caller]
const fn too_long(name: &str, count_name: &str, wanted: usize) -> ! {
    needs(name, count_name, wanted).text(", which its type cannot hold").panic()
}

#[cold]
#[inline(never)]
#[track_caller]
const fn disagrees(name: &str, count_name: &str, wanted: usize, sibling: &str, present: i128) -> ! {
    let mut message = needs(name, count_name, wanted);
    message.text(", but `").text(sibling).text("` shares that count and has ").wide_number(present);
    message.text(": give both the same length, or set `").text(sibling).text("` to an empty slice first").panic()
}
