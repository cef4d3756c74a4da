//! The block of memory behind a `StructBuffer`.

use core::alloc::Layout;
use core::mem::ManuallyDrop;
use core::ptr::{self, NonNull};

use crate::value::memory::{AllocError, Allocator, allocate_new, array_layout};
use crate::value::types::NativeType;

/// Owns room for some `T`, without knowing which of them are valid.
pub(super) struct Storage<T, A: Allocator> {
    /// If the room has a size, a block that `allocator` gave for `capacity` values. Otherwise dangling.
    first: NonNull<T>,
    capacity: usize,
    allocator: A,
}

impl<T, A: Allocator> Storage<T, A> {
    #[inline]
    pub(super) const fn empty(allocator: A) -> Self {
        Self { first: NonNull::dangling(), capacity: 0, allocator }
    }

    /// Room that is filled with `len` default values.
    #[inline]
    pub(super) fn filled(len: usize, allocator: A) -> Result<Self, AllocError>
    where
        T: NativeType,
    {
        if len == 0 || size_of::<T>() == 0 {
            return Ok(Self::empty(allocator));
        }
        Ok(Self { first: allocate_new(len, &allocator)?, capacity: len, allocator })
    }

    /// # Safety
    ///
    /// Unless it is null, `ptr` must be a live block that `allocator` gave for `capacity` values, with no other owner.
    pub(super) unsafe fn from_raw(ptr: *mut T, capacity: usize, allocator: A) -> Self {
        let Some(first) = NonNull::new(ptr) else { return Self::empty(allocator) };
        let storage = Self { first, capacity, allocator };
        if storage.layout().size() == 0 {
            // C's `malloc(0)` may be a real block, which nothing would free later.
            // SAFETY: the caller hands over this block, and a storage without a size never reads or frees `first`.
            unsafe { storage.allocator.deallocate(first.cast(), storage.layout()) };
            return Self::empty(storage.into_raw().2);
        }
        storage
    }

    pub(super) fn into_raw(self) -> (*mut T, usize, A) {
        let this = ManuallyDrop::new(self);
        let ptr = if this.layout().size() == 0 { ptr::null_mut() } else { this.first() };
        // SAFETY: `this` is never dropped or used again, so the allocator is moved, not duplicated.
        (ptr, this.capacity(), unsafe { ptr::read(&raw const this.allocator) })
    }

    #[inline]
    pub(super) const fn first(&self) -> *mut T {
        self.first.as_ptr()
    }

    #[inline]
    pub(super) const fn capacity(&self) -> usize {
        if size_of::<T>() == 0 { usize::MAX } else { self.capacity }
    }

    #[inline]
    pub(super) const fn allocator(&self) -> &A {
        &self.allocator
    }

    /// Grows to at least `needed`, by doubling so that repeated pushes stay cheap. If the allocator refuses the
    /// double, what is needed may still fit.
    #[cold]
    pub(super) fn grow_amortized(&mut self, needed: usize) -> Result<(), AllocError> {
        let smallest = if size_of::<T>() <= 1024 { 4 } else { 1 };
        let roomy = self.capacity.saturating_mul(2).max(smallest);
        if roomy > needed && self.grow_to(roomy).is_ok() { Ok(()) } else { self.grow_to(needed) }
    }

    /// Grows to exactly `capacity`, if it has less. A failure changes nothing.
    #[inline]
    pub(super) fn grow_to(&mut self, capacity: usize) -> Result<(), AllocError> {
        if capacity <= self.capacity() {
            return Ok(());
        }
        let new = array_layout::<T>(capacity)?;
        let block = if self.capacity == 0 {
            self.allocator.allocate(new)?
        } else {
            // SAFETY: the block is this allocator's, with this layout, and the new one is larger.
            unsafe { self.allocator.grow(self.first.cast(), self.layout(), new)? }
        };
        (self.first, self.capacity) = (block.cast(), capacity);
        Ok(())
    }

    #[inline]
    fn layout(&self) -> Layout {
        // SAFETY: the size is zero, or that of a block which was allocated with this very layout.
        unsafe { Layout::from_size_align_unchecked(size_of::<T>() * self.capacity, align_of::<T>()) }
    }
}

impl<T, A: Allocator> Drop for Storage<T, A> {
    #[inline]
    fn drop(&mut self) {
        if self.layout().size() != 0 {
            // SAFETY: the storage owns this block of this allocator.
            unsafe { self.allocator.deallocate(self.first.cast(), self.layout()) }
        }
    }
}

// SAFETY: the storage owns its values and its allocator, and shares neither.
unsafe impl<T: Send, A: Allocator + Send> Send for Storage<T, A> {}
// SAFETY: shared storage gives only shared access to both.
unsafe impl<T: Sync, A: Allocator + Sync> Sync for Storage<T, A> {}
