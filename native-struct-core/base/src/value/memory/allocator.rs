//! The allocator trait, and typed allocation on top of it.

use core::alloc::Layout;
use core::ptr::NonNull;

use super::AllocError;
use crate::value::types::NativeType;
use crate::value::types::native_type::write_defaults;

/// A source of memory for boxes and buffers.
///
/// ```
/// use core::{alloc::Layout, ptr::NonNull};
/// use native_struct_core::{AllocError, Allocator, Heap, StructBuffer};
///
/// /// Refuses blocks over a size.
/// struct AtMost(usize);
///
/// // SAFETY: every block comes from `Heap` and goes back to it.
/// unsafe impl Allocator for AtMost {
///     fn allocate(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
///         if layout.size() > self.0 { Err(AllocError::new(layout)) } else { Heap.allocate(layout) }
///     }
///
///     unsafe fn deallocate(&self, ptr: NonNull<u8>, layout: Layout) {
///         // SAFETY: the caller returns a block that `Heap` gave.
///         unsafe { Heap.deallocate(ptr, layout) }
///     }
/// }
///
/// assert!(StructBuffer::<u32, _>::try_create_in(100, AtMost(64)).is_err());
/// ```
///
/// # Safety
///
/// A block must have the size and alignment asked for, and overlap no other live block. It must stay valid until it
/// is deallocated or grown, or the allocator is dropped or its lifetime ends. Moving the allocator must not
/// invalidate it. A size of zero may be asked for. A method that panics must leave the block that it was given live.
pub unsafe trait Allocator {
    /// Allocates an uninitialised block.
    ///
    /// # Errors
    ///
    /// If the memory is exhausted, or the layout is one that the allocator cannot provide.
    #[doc(alias = "malloc")]
    fn allocate(&self, layout: Layout) -> Result<NonNull<u8>, AllocError>;

    /// Frees a block.
    ///
    /// # Safety
    ///
    /// `ptr` must be a live block that this allocator gave for `layout`.
    #[doc(alias = "free")]
    unsafe fn deallocate(&self, ptr: NonNull<u8>, layout: Layout);

    /// Allocates a block of zeros.
    ///
    /// # Errors
    ///
    /// As for [`allocate`](Self::allocate).
    #[inline]
    #[doc(alias = "calloc")]
    fn allocate_zeroed(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
        let block = self.allocate(layout)?;
        // SAFETY: the block is new, and has this size.
        unsafe { block.write_bytes(0, layout.size()) };
        Ok(block)
    }

    /// Replaces a block with a larger one that starts with the same bytes.
    ///
    /// # Errors
    ///
    /// As for [`allocate`](Self::allocate). The old block is still live and unchanged then.
    ///
    /// # Safety
    ///
    /// `ptr` must be a live block that this allocator gave for `old`, and `new` must be at least as large.
    #[doc(alias = "realloc")]
    unsafe fn grow(&self, ptr: NonNull<u8>, old: Layout, new: Layout) -> Result<NonNull<u8>, AllocError> {
        // SAFETY: the same contract.
        unsafe { grow_by_copying(self, ptr, old, new) }
    }
}

/// Grows a block by moving it to a new one.
///
/// # Safety
///
/// As for [`Allocator::grow`].
pub(super) unsafe fn grow_by_copying<A: Allocator + ?Sized>(
    allocator: &A,
    ptr: NonNull<u8>,
    old: Layout,
    new: Layout,
) -> Result<NonNull<u8>, AllocError> {
    let block = allocator.allocate(new)?;
    // SAFETY: both blocks are live, so they do not overlap, and each has at least `old.size()` bytes.
    unsafe {
        block.copy_from_nonoverlapping(ptr, old.size());
        allocator.deallocate(ptr, old);
    }
    Ok(block)
}

#[inline]
pub(crate) fn array_layout<T>(len: usize) -> Result<Layout, AllocError> {
    Layout::array::<T>(len).map_err(|_| AllocError::OVERFLOW)
}

/// Allocates `len` default values. Without defaults nothing is written, so pages that the allocator knows to be zero
/// stay untouched.
#[inline(always)]
pub(crate) fn allocate_new<T: NativeType>(len: usize, allocator: &impl Allocator) -> Result<NonNull<T>, AllocError> {
    let first = allocator.allocate_zeroed(array_layout::<T>(len)?)?.cast::<T>();
    // SAFETY: the block is new, and holds `len` values.
    unsafe { write_defaults(first.as_ptr(), len) };
    Ok(first)
}
