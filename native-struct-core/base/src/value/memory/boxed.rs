//! One struct in memory of its own.

use core::alloc::Layout;
use core::fmt;
use core::mem::{ManuallyDrop, MaybeUninit};
use core::ops::{Deref, DerefMut};
use core::ptr::{self, NonNull};

use super::{AllocError, Allocator, Heap, allocate_new, or_panic};
use crate::value::types::NativeType;

/// One struct at a stable address, freed on drop.
///
/// The forms with `_in` take an allocator. Those with `try_` return an error where the others panic: when the memory
/// is exhausted.
///
/// ```
/// use native_struct_core::{NativeBox, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct Table {
///     #[native(default = 2)]
///     version: u32,
///     cells: [u32; 4_000_000],
/// }
///
/// // Built in place: it never passes through the stack.
/// let table = NativeBox::<Table>::create();
/// assert_eq!((table.version(), table.cells_at(3_999_999)), (2, 0));
/// ```
pub struct NativeBox<T, A: Allocator = Heap> {
    /// A block that `allocator` gave for a `T`, holding a valid one. `T` is `Copy`, so it needs no drop.
    ptr: NonNull<T>,
    allocator: A,
}

impl<T: NativeType> NativeBox<T> {
    /// Makes a value: zeros, then the declared defaults.
    #[must_use]
    #[track_caller]
    #[doc(alias = "calloc")]
    pub fn create() -> Self {
        Self::create_in(Heap)
    }

    /// As [`create`](Self::create), or an error.
    pub fn try_create() -> Result<Self, AllocError> {
        Self::try_create_in(Heap)
    }

    /// Moves `value` into a box.
    #[must_use]
    #[track_caller]
    pub fn new(value: T) -> Self {
        Self::new_in(value, Heap)
    }

    /// As [`new`](Self::new), or an error.
    pub fn try_new(value: T) -> Result<Self, AllocError> {
        Self::try_new_in(value, Heap)
    }

    /// Allocates without writing, for C to fill.
    #[must_use]
    #[track_caller]
    #[doc(alias = "malloc")]
    pub fn uninit() -> NativeBox<MaybeUninit<T>> {
        Self::uninit_in(Heap)
    }

    /// As [`uninit`](Self::uninit), or an error.
    pub fn try_uninit() -> Result<NativeBox<MaybeUninit<T>>, AllocError> {
        Self::try_uninit_in(Heap)
    }

    /// Takes over the pointer from [`into_raw`](Self::into_raw).
    ///
    /// # Safety
    ///
    /// As for [`from_raw_in`](Self::from_raw_in), with [`Heap`].
    pub unsafe fn from_raw(ptr: *mut T) -> Self {
        // SAFETY: the same contract.
        unsafe { Self::from_raw_in(ptr, Heap) }
    }
}

impl<T: NativeType, A: Allocator> NativeBox<T, A> {
    /// Makes a default value in `allocator`.
    #[must_use]
    #[track_caller]
    pub fn create_in(allocator: A) -> Self {
        or_panic(Self::try_create_in(allocator))
    }

    /// As [`create_in`](Self::create_in), or an error.
    pub fn try_create_in(allocator: A) -> Result<Self, AllocError> {
        Ok(Self { ptr: allocate_new(1, &allocator)?, allocator })
    }

    /// Moves `value` into a box in `allocator`.
    #[must_use]
    #[track_caller]
    pub fn new_in(value: T, allocator: A) -> Self {
        or_panic(Self::try_copy_in(&value, allocator))
    }

    /// As [`new_in`](Self::new_in), or an error.
    pub fn try_new_in(value: T, allocator: A) -> Result<Self, AllocError> {
        Self::try_copy_in(&value, allocator)
    }

    /// Allocates in `allocator` without writing, for C to fill.
    #[must_use]
    #[track_caller]
    pub fn uninit_in(allocator: A) -> NativeBox<MaybeUninit<T>, A> {
        or_panic(Self::try_uninit_in(allocator))
    }

    /// As [`uninit_in`](Self::uninit_in), or an error.
    pub fn try_uninit_in(allocator: A) -> Result<NativeBox<MaybeUninit<T>, A>, AllocError> {
        Ok(NativeBox { ptr: allocator.allocate(Layout::new::<T>())?.cast(), allocator })
    }

    /// Takes over a block, which may be one that C made if the allocator is `Malloc`.
    ///
    /// # Safety
    ///
    /// `ptr` must be a live block that `allocator` gave for a `T`, it must hold a valid one, and nothing else may use
    /// or free it.
    ///
    /// # Panics
    ///
    /// If `ptr` is null.
    #[track_caller]
    pub unsafe fn from_raw_in(ptr: *mut T, allocator: A) -> Self {
        Self { ptr: NonNull::new(ptr).expect("a `NativeBox` cannot own a null pointer"), allocator }
    }

    /// As `clone`, or an error.
    pub fn try_clone(&self) -> Result<Self, AllocError>
    where
        A: Clone,
    {
        Self::try_copy_in(self, self.allocator.clone())
    }

    fn try_copy_in(value: &T, allocator: A) -> Result<Self, AllocError> {
        let ptr = allocator.allocate(Layout::new::<T>())?.cast::<T>();
        // SAFETY: the block is new, and has the layout of a `T`, which is `Copy`.
        unsafe { ptr.as_ptr().copy_from_nonoverlapping(value, 1) };
        Ok(Self { ptr, allocator })
    }
}

impl<T, A: Allocator> NativeBox<T, A> {
    /// Gives up the block. It leaks unless it goes back through `from_raw` or `from_raw_in`, or C frees it.
    #[must_use = "the block leaks unless the pointer is kept"]
    pub fn into_raw(self) -> *mut T
    where
        A: Copy,
    {
        self.into_raw_with_allocator().0
    }

    /// Gives up the block and the allocator that must free it.
    #[must_use = "the block leaks unless the pointer is kept"]
    pub fn into_raw_with_allocator(self) -> (*mut T, A) {
        let (ptr, allocator) = self.into_parts();
        (ptr.as_ptr(), allocator)
    }

    fn into_parts(self) -> (NonNull<T>, A) {
        let this = ManuallyDrop::new(self);
        // SAFETY: `this` is never dropped or used again, so the allocator is moved, not duplicated.
        (this.ptr, unsafe { ptr::read(&raw const this.allocator) })
    }
}

impl<T: NativeType, A: Allocator> NativeBox<MaybeUninit<T>, A> {
    /// Declares the value written.
    ///
    /// # Safety
    ///
    /// Every field must hold a valid value.
    #[must_use]
    pub unsafe fn assume_init(self) -> NativeBox<T, A> {
        let (ptr, allocator) = self.into_parts();
        NativeBox { ptr: ptr.cast(), allocator }
    }
}

impl<T, A: Allocator> Drop for NativeBox<T, A> {
    fn drop(&mut self) {
        // SAFETY: the box owns this block of this allocator.
        unsafe { self.allocator.deallocate(self.ptr.cast(), Layout::new::<T>()) }
    }
}

impl<T, A: Allocator> Deref for NativeBox<T, A> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        // SAFETY: the box owns a valid value.
        unsafe { self.ptr.as_ref() }
    }
}

impl<T, A: Allocator> DerefMut for NativeBox<T, A> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: the box owns a valid value, and is borrowed mutably.
        unsafe { self.ptr.as_mut() }
    }
}

impl<T: NativeType, A: Allocator + Clone> Clone for NativeBox<T, A> {
    #[track_caller]
    fn clone(&self) -> Self {
        or_panic(self.try_clone())
    }
}

impl<T: NativeType, A: Allocator + Default> Default for NativeBox<T, A> {
    fn default() -> Self {
        Self::create_in(A::default())
    }
}

impl<T: fmt::Debug, A: Allocator> fmt::Debug for NativeBox<T, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(self, f)
    }
}

impl<T: PartialEq, A: Allocator, B: Allocator> PartialEq<NativeBox<T, B>> for NativeBox<T, A> {
    fn eq(&self, other: &NativeBox<T, B>) -> bool {
        T::eq(self, other)
    }
}

impl<T: Eq, A: Allocator> Eq for NativeBox<T, A> {}

// SAFETY: the box owns its value and its allocator, and shares neither.
unsafe impl<T: Send, A: Allocator + Send> Send for NativeBox<T, A> {}
// SAFETY: a shared box gives only shared access to both.
unsafe impl<T: Sync, A: Allocator + Sync> Sync for NativeBox<T, A> {}
