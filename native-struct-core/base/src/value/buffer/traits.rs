//! What all buffers can do, written once over a base address and a stride.

use core::borrow::Borrow;
use core::iter::FusedIterator;

use crate::value::bytes::{self, BytesError};
use crate::value::field::Field;
use crate::value::native_struct::NativeStruct;
use crate::value::types::WriteBytes;

pub(super) mod sealed {
    /// # Safety
    ///
    /// While `self` is borrowed, there must be a valid `Item`, perhaps unaligned, at `base() + i * stride()` for each
    /// `i < len()`. They must not overlap, and none of the three may change.
    pub unsafe trait Elements {
        fn base(&self) -> *const u8;
    }

    /// # Safety
    ///
    /// `base_mut()` must be `base()`, and valid for writes of each element while `self` is mutably borrowed.
    pub unsafe trait ElementsMut: super::Buffer {
        fn base_mut(&mut self) -> *mut u8;

        /// Writes a whole element.
        ///
        /// # Safety
        ///
        /// `element` must be the address of an element, from `base_mut()`.
        #[inline(always)]
        unsafe fn write_element(element: *mut u8, value: Self::Item) {
            // SAFETY: an element is writable.
            unsafe { element.cast::<Self::Item>().write_unaligned(value) }
        }

        /// Repairs an element of which a field was written. A typed write may leave padding uninitialised.
        ///
        /// # Safety
        ///
        /// `_element` must be the address of an element, from `base_mut()`.
        #[inline(always)]
        unsafe fn after_write(_element: *mut u8) {}
    }
}

/// Structs at `base + i * stride`: a slice, a `StructBuffer`, or a strided view of bytes.
///
/// ```
/// use native_struct_core::{field, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct Cell {
///     kind: u8,
///     id: u16,
/// }
///
/// let mut cells = CellBuffer::create(2);
/// cells.write_column(field!(Cell, kind), [7, 9]);
///
/// let mut mapped = [0xff; 8];
/// cells.copy_to(&mut mapped)?;
/// assert_eq!(mapped, [7, 0, 0, 0, 9, 0, 0, 0]);
/// # Ok::<(), native_struct_core::BytesError>(())
/// ```
pub trait Buffer: sealed::Elements {
    /// The struct.
    type Item: NativeStruct;

    /// The number of structs.
    fn len(&self) -> usize;

    /// Whether there are no structs.
    #[inline]
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Bytes from the start of one struct to the start of the next.
    #[inline]
    fn stride(&self) -> usize {
        size_of::<Self::Item>()
    }

    /// Copies out one struct.
    ///
    /// # Panics
    ///
    /// If `index` is out of range.
    #[inline]
    #[track_caller]
    fn read_at(&self, index: usize) -> Self::Item {
        check_index(index, self.len());
        // SAFETY: the index is in range, so by `Elements` a valid struct lies there.
        unsafe { self.base().add(index * self.stride()).cast::<Self::Item>().read_unaligned() }
    }

    /// Iterates over one field's values. It does not compile for a union, whose members are unsafe to read.
    #[inline]
    fn column<F: Copy>(
        &self,
        field: Field<Self::Item, F>,
    ) -> impl ExactSizeIterator<Item = F> + DoubleEndedIterator + FusedIterator + Clone {
        const { refuse_column_of_union(<Self::Item as NativeStruct>::LAYOUT.is_union()) }
        // SAFETY: the index is in range and the iterator borrows `self`, so a valid struct lies there. It is no
        // union, so each of its fields is valid.
        (0..self.len()).map(move |index| unsafe { field.read(self.base().add(index * self.stride()).cast()) })
    }

    /// Copies the structs to the start of `bytes`, `SIZEOF` apart and at any alignment, with padding as zeros.
    ///
    /// # Errors
    ///
    /// If the bytes are too few. Nothing is written then.
    #[inline]
    fn copy_to(&self, bytes: &mut [u8]) -> Result<(), BytesError>
    where
        Self::Item: WriteBytes,
    {
        // The structs exist and do not overlap, so their total size cannot overflow.
        bytes::check_len(bytes.len(), size_of::<Self::Item>() * self.len())?;
        // SAFETY: by `Elements` the structs are there. The bytes have room for them, and a `&mut` overlaps nothing.
        unsafe { bytes::write_values::<Self::Item>(self.base(), self.stride(), self.len(), bytes.as_mut_ptr()) };
        Ok(())
    }
}

/// A [`Buffer`] that can be written to.
pub trait BufferMut: Buffer + sealed::ElementsMut {
    /// Replaces one struct.
    ///
    /// # Panics
    ///
    /// If `index` is out of range.
    #[inline]
    #[track_caller]
    fn write_at(&mut self, index: usize, value: Self::Item) {
        check_index(index, self.len());
        let offset = index * self.stride();
        // SAFETY: the index is in range, so this is an element.
        unsafe { Self::write_element(self.base_mut().add(offset), value) }
    }

    /// Sets one field of each struct, from one value for each.
    ///
    /// # Panics
    ///
    /// If there are more or fewer values than structs. Nothing is written then, if the iterator knows its length.
    #[inline]
    #[track_caller]
    fn write_column<F: Copy>(&mut self, field: Field<Self::Item, F>, values: impl IntoIterator<Item: Borrow<F>>) {
        let (len, stride) = (self.len(), self.stride());
        let mut values = values.into_iter();
        match values.size_hint() {
            (least, Some(most)) if least == most && least != len => wrong_column_len(len, "", least),
            (least, _) if least > len => wrong_column_len(len, "at least ", least),
            (_, Some(most)) if most < len => wrong_column_len(len, "at most ", most),
            _ => {}
        }
        for index in 0..len {
            let Some(value) = values.next() else { wrong_column_len(len, "", index) };
            let value: F = *value.borrow();
            // SAFETY: the index is in range, so by `ElementsMut` the element is writable, and the handle is that of
            // one of its fields. It is repaired before the caller's code runs again.
            unsafe {
                let element = self.base_mut().add(index * stride);
                field.write(element.cast(), value);
                Self::after_write(element);
            }
        }
        if values.next().is_some() {
            wrong_column_len(len, "more than ", len);
        }
    }
}

#[inline(always)]
#[track_caller]
fn check_index(index: usize, len: usize) {
    #[cold]
    #[inline(never)]
    #[track_caller]
    fn fail(index: usize, len: usize) -> ! {
        panic!("index out of bounds: the len is {len} but the index is {index}")
    }
    if index >= len {
        fail(index, len);
    }
}

#[cold]
#[track_caller]
fn wrong_column_len(len: usize, bound: &str, values: usize) -> ! {
    panic!("the buffer has {len} structs, but the column has {bound}{values} values")
}

// SAFETY: a slice is `len` valid values, `size_of` apart.
unsafe impl<T: NativeStruct> sealed::Elements for [T] {
    #[inline]
    fn base(&self) -> *const u8 {
        self.as_ptr().cast()
    }
}

// SAFETY: the same address, from a mutable borrow.
unsafe impl<T: NativeStruct> sealed::ElementsMut for [T] {
    #[inline]
    fn base_mut(&mut self) -> *mut u8 {
        self.as_mut_ptr().cast()
    }
}

impl<T: NativeStruct> Buffer for [T] {
    type Item = T;

    #[inline]
    fn len(&self) -> usize {
        <[T]>::len(self)
    }
}

impl<T: NativeStruct> BufferMut for [T] {}

#[track_caller]
const fn refuse_column_of_union(is_union: bool) {
    assert!(!is_union, "`column` cannot know which member of a union is valid: use the unsafe getter");
}
