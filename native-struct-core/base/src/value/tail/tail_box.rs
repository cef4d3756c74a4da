//! A struct and its flexible array in one allocation.

use core::alloc::Layout;
use core::error::Error;
use core::ptr::NonNull;
use core::{fmt, slice};

use super::has_tail::{HasTail, Tail};
use crate::value::bytes::{self, BytesError};
use crate::value::memory::{AllocError, Allocator, Heap};
use crate::value::types::native_type::write_defaults;

/// A C struct that ends in a flexible array, with the elements of that array, freed on drop.
///
/// It never lends `&mut T`: the elements may start in the struct's padding, which an assignment would overwrite. With
/// `len = count` or `byte_len = count` on the tail, it keeps the count at the number of elements.
///
/// ```
/// use native_struct_core::{TailBox, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct Message {
///     id: u64,
///     count: u8,
///     #[native(tail, len = count)]
///     codes: [u16; 0],
/// }
///
/// let mut message = TailBox::<Message>::create(3);
/// message.tail_mut().copy_from_slice(&[7, 8, 9]);
/// message.update_head(|head| head.id = 1);
/// assert_eq!((message.head().count, message.tail()), (3, &[7, 8, 9][..]));
/// let for_c: *mut Message = message.as_mut_ptr();
/// ```
pub struct TailBox<T: HasTail, A: Allocator = Heap> {
    /// A block that `allocator` gave for `layout`, with a valid head and `len` valid elements.
    head: NonNull<T>,
    len: usize,
    layout: Layout,
    allocator: A,
}

impl<T: HasTail> TailBox<T> {
    /// Makes a head and `len` elements, each with its default value.
    ///
    /// # Panics
    ///
    /// Where [`try_create`](Self::try_create) fails.
    #[must_use]
    #[track_caller]
    pub fn create(len: usize) -> Self {
        Self::create_in(len, Heap)
    }

    /// As [`create`](Self::create), or an error.
    ///
    /// # Errors
    ///
    /// If the count cannot hold `len`, the size overflows, or the memory is exhausted.
    pub fn try_create(len: usize) -> Result<Self, TailBoxError> {
        Self::try_create_in(len, Heap)
    }
}

impl<T: HasTail, A: Allocator> TailBox<T, A> {
    /// Where the elements start. Slices of them must be aligned, which in a packed struct they may not be.
    const OFFSET: usize = {
        let is_aligned = Tail::<T>::OFFSET.is_multiple_of(align_of::<T::Element>());
        assert!(is_aligned, "the tail of this packed struct is misaligned: give it elements of alignment 1");
        Tail::<T>::OFFSET
    };

    /// As [`create`](Self::create), in `allocator`.
    #[must_use]
    #[track_caller]
    pub fn create_in(len: usize, allocator: A) -> Self {
        match Self::try_create_in(len, allocator) {
            Ok(created) => created,
            Err(error) => panic!("{error}"),
        }
    }

    /// As [`try_create`](Self::try_create), in `allocator`.
    pub fn try_create_in(len: usize, allocator: A) -> Result<Self, TailBoxError> {
        let stride = size_of::<T::Element>();
        Tail::<T>::check_len(len, stride)?;
        let size = bytes::array_size(len, stride, Self::OFFSET)?.max(size_of::<T>());
        let layout = Layout::from_size_align(size, align_of::<T>().max(align_of::<T::Element>()));
        let layout = layout.map_err(|_| BytesError::Overflow { len, stride })?.pad_to_align();
        let head = allocator.allocate_zeroed(layout)?.cast::<T>();
        let mut created = Self { head, len, layout, allocator };
        // SAFETY: the block is new, and has the room and the alignment for the head and the elements. Zeros are valid
        // for both. The head's defaults go to its fields, which end by the first element.
        unsafe {
            write_defaults(head.as_ptr(), 1);
            write_defaults(created.first().as_ptr(), len);
        }
        created.write_count();
        Ok(created)
    }

    /// The fields before the array.
    #[inline]
    pub fn head(&self) -> &T {
        // SAFETY: the block has a whole `T`, whose fields are valid. The elements lie only in its padding, and cannot
        // change while the box is borrowed.
        unsafe { self.head.as_ref() }
    }

    /// Lets `update` change a copy of the head, stores its fields, and returns what `update` did.
    ///
    /// The elements and their count stay as they are. If `update` panics, nothing changes.
    #[inline]
    pub fn update_head<R>(&mut self, update: impl FnOnce(&mut T) -> R) -> R {
        let mut head = *self.head();
        let result = update(&mut head);
        // SAFETY: both have that many bytes. They are all the fields of a valid head, and none of an element.
        unsafe { self.head.cast::<u8>().as_ptr().copy_from_nonoverlapping((&raw const head).cast(), Self::OFFSET) };
        self.write_count();
        result
    }

    /// All the elements that the box was made with, whatever C has since written to the count.
    #[inline]
    pub fn tail(&self) -> &[T::Element] {
        // SAFETY: the box owns that many valid elements.
        unsafe { slice::from_raw_parts(self.first().as_ptr(), self.len) }
    }

    /// As [`tail`](Self::tail), to write to.
    #[inline]
    pub fn tail_mut(&mut self) -> &mut [T::Element] {
        // SAFETY: as in `tail`, and the box is borrowed mutably.
        unsafe { slice::from_raw_parts_mut(self.first().as_ptr(), self.len) }
    }

    /// The address to pass to C. It reaches the elements too.
    #[inline]
    pub fn as_ptr(&self) -> *const T {
        self.head.as_ptr()
    }

    /// The address to pass to C, for it to write to. It reaches the elements too.
    #[inline]
    pub fn as_mut_ptr(&mut self) -> *mut T {
        self.head.as_ptr()
    }

    #[inline]
    fn first(&self) -> NonNull<T::Element> {
        // SAFETY: the block has at least that many bytes.
        unsafe { self.head.byte_add(Self::OFFSET).cast() }
    }

    #[inline]
    fn write_count(&mut self) {
        // SAFETY: the box owns the head.
        unsafe { Tail::write_len(self.head.as_ptr(), self.len, size_of::<T::Element>()) }
    }
}

impl<T: HasTail, A: Allocator> Drop for TailBox<T, A> {
    fn drop(&mut self) {
        // SAFETY: the box owns this block of this allocator.
        unsafe { self.allocator.deallocate(self.head.cast(), self.layout) }
    }
}

impl<T: HasTail<Element: fmt::Debug> + fmt::Debug, A: Allocator> fmt::Debug for TailBox<T, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TailBox").field("head", self.head()).field("tail", &self.tail()).finish()
    }
}

// SAFETY: the box owns its head, its elements and its allocator, and shares none of them.
unsafe impl<T: HasTail<Element: Send> + Send, A: Allocator + Send> Send for TailBox<T, A> {}
// SAFETY: a shared box gives only shared access to them.
unsafe impl<T: HasTail<Element: Sync> + Sync, A: Allocator + Sync> Sync for TailBox<T, A> {}

/// Why a [`TailBox`] could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TailBoxError {
    /// The count cannot hold the length, or the size overflows.
    Length(BytesError),
    /// The memory is exhausted.
    Alloc(AllocError),
}

impl From<BytesError> for TailBoxError {
    fn from(error: BytesError) -> Self {
        Self::Length(error)
    }
}

impl From<AllocError> for TailBoxError {
    fn from(error: AllocError) -> Self {
        Self::Alloc(error)
    }
}

impl fmt::Display for TailBoxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(error) => error.fmt(f),
            Self::Alloc(error) => error.fmt(f),
        }
    }
}

impl Error for TailBoxError {}
