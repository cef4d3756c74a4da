//! An owned, growable array of structs.

mod impls;
mod storage;

use core::mem::MaybeUninit;
use core::slice;

use self::storage::Storage;
use crate::value::memory::{AllocError, Allocator, Heap, or_panic};
use crate::value::types::NativeType;
use crate::value::types::native_type::write_new;

/// An owned array of structs that derefs to `[T]`. The derive names it for each struct: `SamplerBuffer<A>`.
///
/// The forms with `_in` take an allocator. Those with `try_` return an error where the others panic: when the size
/// overflows or the memory is exhausted. The buffer is unchanged then.
///
/// ```
/// use native_struct_core::{Bump, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct Sampler {
///     #[native(default = 1)]
///     max_anisotropy: u32,
/// }
///
/// let mut on_heap = SamplerBuffer::create(2);
/// on_heap[1].set_max_anisotropy(16);
///
/// let bump = Bump::new();
/// let mut in_bump = SamplerBuffer::create_in(1, &bump);
/// in_bump.extend_from_slice(&on_heap);
/// assert!(in_bump.iter().map(Sampler::max_anisotropy).eq([1, 1, 16]));
/// ```
pub struct StructBuffer<T, A: Allocator = Heap> {
    storage: Storage<T, A>,
    /// The first `len` values of the storage are valid. `T` is `Copy`, so they need no drop.
    len: usize,
}

impl<T: NativeType> StructBuffer<T> {
    /// Makes an empty buffer, without allocating.
    #[must_use]
    pub const fn new() -> Self {
        Self::new_in(Heap)
    }

    /// Makes `len` structs with their defaults.
    #[inline]
    #[must_use]
    #[track_caller]
    #[doc(alias = "calloc")]
    pub fn create(len: usize) -> Self {
        Self::create_in(len, Heap)
    }

    /// As [`create`](Self::create), or an error.
    #[inline]
    pub fn try_create(len: usize) -> Result<Self, AllocError> {
        Self::try_create_in(len, Heap)
    }

    /// Makes an empty buffer with room for `capacity` structs.
    #[inline]
    #[must_use]
    #[track_caller]
    #[doc(alias = "malloc")]
    pub fn with_capacity(capacity: usize) -> Self {
        Self::with_capacity_in(capacity, Heap)
    }

    /// As [`with_capacity`](Self::with_capacity), or an error.
    #[inline]
    pub fn try_with_capacity(capacity: usize) -> Result<Self, AllocError> {
        Self::try_with_capacity_in(capacity, Heap)
    }

    /// Takes over the parts from [`into_raw_parts`](Self::into_raw_parts).
    ///
    /// # Safety
    ///
    /// As for [`from_raw_parts_in`](Self::from_raw_parts_in), with [`Heap`].
    #[track_caller]
    pub unsafe fn from_raw_parts(ptr: *mut T, len: usize, capacity: usize) -> Self {
        // SAFETY: the same contract.
        unsafe { Self::from_raw_parts_in(ptr, len, capacity, Heap) }
    }
}

impl<T: NativeType, A: Allocator> StructBuffer<T, A> {
    /// Makes an empty buffer that will allocate in `allocator`.
    #[must_use]
    pub const fn new_in(allocator: A) -> Self {
        Self { storage: Storage::empty(allocator), len: 0 }
    }

    /// Makes `len` structs with their defaults in `allocator`.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn create_in(len: usize, allocator: A) -> Self {
        or_panic(Self::try_create_in(len, allocator))
    }

    /// As [`create_in`](Self::create_in), or an error.
    #[inline]
    pub fn try_create_in(len: usize, allocator: A) -> Result<Self, AllocError> {
        Ok(Self { storage: Storage::filled(len, allocator)?, len })
    }

    /// Makes an empty buffer with room for `capacity` structs in `allocator`.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn with_capacity_in(capacity: usize, allocator: A) -> Self {
        or_panic(Self::try_with_capacity_in(capacity, allocator))
    }

    /// As [`with_capacity_in`](Self::with_capacity_in), or an error.
    #[inline]
    pub fn try_with_capacity_in(capacity: usize, allocator: A) -> Result<Self, AllocError> {
        let mut storage = Storage::empty(allocator);
        storage.grow_to(capacity)?;
        Ok(Self { storage, len: 0 })
    }

    /// Takes over a block, which may be one that C made if the allocator is `Malloc`.
    ///
    /// # Safety
    ///
    /// Unless it is null, `ptr` must be a live block that `allocator` gave for `capacity` structs, the first `len`
    /// must be valid, and nothing else may use or free it.
    ///
    /// # Panics
    ///
    /// If `len` exceeds the capacity. That of a null pointer is zero.
    #[track_caller]
    pub unsafe fn from_raw_parts_in(ptr: *mut T, len: usize, capacity: usize, allocator: A) -> Self {
        // SAFETY: the caller vouches for the block and for its first `len` structs.
        unsafe {
            let mut buffer = Self { storage: Storage::from_raw(ptr, capacity, allocator), len: 0 };
            buffer.set_len(len);
            buffer
        }
    }

    /// Gives up the block, as its pointer, length and capacity. The pointer is null if nothing was allocated, so that
    /// C may always `free` that of a `Malloc` buffer.
    #[must_use = "the block leaks unless the pointer is kept"]
    pub fn into_raw_parts(self) -> (*mut T, usize, usize)
    where
        A: Copy,
    {
        let (ptr, len, capacity, _) = self.into_raw_parts_with_allocator();
        (ptr, len, capacity)
    }

    /// As [`into_raw_parts`](Self::into_raw_parts), with the allocator that must free the block.
    #[must_use = "the block leaks unless the pointer is kept"]
    pub fn into_raw_parts_with_allocator(self) -> (*mut T, usize, usize, A) {
        let (ptr, capacity, allocator) = self.storage.into_raw();
        (ptr, self.len, capacity, allocator)
    }

    /// As `clone`, or an error.
    pub fn try_clone(&self) -> Result<Self, AllocError>
    where
        A: Clone,
    {
        let mut clone = Self::try_with_capacity_in(self.len, self.allocator().clone())?;
        clone.try_extend_from_slice(self)?;
        Ok(clone)
    }

    /// Makes room for at least `additional` more structs.
    #[inline]
    #[track_caller]
    pub fn reserve(&mut self, additional: usize) {
        or_panic(self.try_reserve(additional));
    }

    /// As [`reserve`](Self::reserve), or an error.
    #[inline]
    pub fn try_reserve(&mut self, additional: usize) -> Result<(), AllocError> {
        if additional <= self.capacity() - self.len {
            return Ok(());
        }
        self.storage.grow_amortized(self.len.checked_add(additional).ok_or(AllocError::OVERFLOW)?)
    }

    /// Appends a struct.
    #[inline]
    #[track_caller]
    pub fn push(&mut self, value: T) {
        self.extend_from_slice(slice::from_ref(&value));
    }

    /// As [`push`](Self::push), or an error.
    #[inline]
    pub fn try_push(&mut self, value: T) -> Result<(), AllocError> {
        self.try_extend_from_slice(slice::from_ref(&value))
    }

    /// Appends copies of `values`.
    #[inline]
    #[track_caller]
    pub fn extend_from_slice(&mut self, values: &[T]) {
        or_panic(self.try_extend_from_slice(values));
    }

    /// As [`extend_from_slice`](Self::extend_from_slice), or an error.
    #[inline]
    pub fn try_extend_from_slice(&mut self, values: &[T]) -> Result<(), AllocError> {
        self.try_reserve(values.len())?;
        let room = self.spare_capacity_mut()[..values.len()].as_mut_ptr();
        // SAFETY: the room has that length, and being borrowed mutably it is apart from the values, which are `Copy`.
        unsafe { room.cast::<T>().copy_from_nonoverlapping(values.as_ptr(), values.len()) };
        self.len += values.len();
        Ok(())
    }

    /// Shortens the buffer to `len`, or lengthens it with default structs that are built in place.
    #[track_caller]
    pub fn resize_default(&mut self, len: usize) {
        or_panic(self.try_resize_default(len));
    }

    /// As [`resize_default`](Self::resize_default), or an error.
    pub fn try_resize_default(&mut self, len: usize) -> Result<(), AllocError> {
        let added = len.saturating_sub(self.len);
        self.try_reserve(added)?;
        // SAFETY: room for `added` more structs was just reserved.
        unsafe { write_new(self.as_mut_ptr().add(self.len), added) };
        self.len = len;
        Ok(())
    }

    /// Removes the last struct, and returns it.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let last = *self.last()?;
        self.len -= 1;
        Some(last)
    }
}

impl<T, A: Allocator> StructBuffer<T, A> {
    /// The number of structs.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no structs.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many structs fit without growing.
    #[inline]
    pub const fn capacity(&self) -> usize {
        self.storage.capacity()
    }

    /// The allocator.
    #[inline]
    pub const fn allocator(&self) -> &A {
        self.storage.allocator()
    }

    /// The address to pass to C. It is dangling, not null, if nothing was allocated.
    #[inline]
    #[doc(alias = "address")]
    pub const fn as_ptr(&self) -> *const T {
        self.storage.first()
    }

    /// The address to pass to C, for it to write up to [`capacity`](Self::capacity) structs to.
    #[inline]
    pub const fn as_mut_ptr(&mut self) -> *mut T {
        self.storage.first()
    }

    /// The structs.
    #[inline]
    pub const fn as_slice(&self) -> &[T] {
        // SAFETY: the first `len` values are valid.
        unsafe { slice::from_raw_parts(self.as_ptr(), self.len) }
    }

    /// The structs, mutably.
    #[inline]
    pub const fn as_mut_slice(&mut self) -> &mut [T] {
        // SAFETY: the first `len` values are valid, and the buffer is borrowed mutably.
        unsafe { slice::from_raw_parts_mut(self.as_mut_ptr(), self.len) }
    }

    /// The room after the last struct. Fill it, then call [`set_len`](Self::set_len).
    #[inline]
    pub const fn spare_capacity_mut(&mut self) -> &mut [MaybeUninit<T>] {
        // SAFETY: the storage has room for `capacity` values, and the buffer is borrowed mutably.
        unsafe { slice::from_raw_parts_mut(self.as_mut_ptr().add(self.len).cast(), self.capacity() - self.len) }
    }

    /// Declares how many structs there are, after C has written them.
    ///
    /// # Safety
    ///
    /// The first `len` structs must be valid.
    ///
    /// # Panics
    ///
    /// If `len` exceeds the capacity.
    #[inline]
    #[track_caller]
    pub unsafe fn set_len(&mut self, len: usize) {
        assert!(len <= self.capacity(), "the length is {len} but the capacity is {}", self.capacity());
        self.len = len;
    }

    /// Keeps at most the first `len` structs.
    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    /// Removes all structs, and keeps the memory.
    #[inline]
    pub const fn clear(&mut self) {
        self.len = 0;
    }
}
