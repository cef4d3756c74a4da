//! Rust's global allocator.

use alloc::alloc::{alloc, alloc_zeroed, dealloc, realloc};
use core::alloc::Layout;
use core::num::NonZero;
use core::ptr::NonNull;

use super::allocator::grow_by_copying;
use super::{AllocError, Allocator};

/// Rust's global allocator, which `Box` and `Vec` use too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heap;

/// An aligned address for a block of no bytes.
#[inline]
fn dangling(layout: Layout) -> NonNull<u8> {
    NonNull::<u8>::dangling().with_addr(NonZero::new(layout.align()).unwrap_or(NonZero::<usize>::MIN))
}

// SAFETY: `GlobalAlloc` gives the same guarantees. It must not see a size of zero, so such blocks are dangling.
unsafe impl Allocator for Heap {
    #[inline]
    fn allocate(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
        if layout.size() == 0 {
            return Ok(dangling(layout));
        }
        // SAFETY: the size is not zero.
        NonNull::new(unsafe { alloc(layout) }).ok_or(AllocError::new(layout))
    }

    #[inline]
    fn allocate_zeroed(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
        if layout.size() == 0 {
            return Ok(dangling(layout));
        }
        // SAFETY: the size is not zero.
        NonNull::new(unsafe { alloc_zeroed(layout) }).ok_or(AllocError::new(layout))
    }

    #[inline]
    unsafe fn deallocate(&self, ptr: NonNull<u8>, layout: Layout) {
        if layout.size() != 0 {
            // SAFETY: a block of ours with a size came from the global allocator, with this layout.
            unsafe { dealloc(ptr.as_ptr(), layout) }
        }
    }

    #[inline]
    unsafe fn grow(&self, ptr: NonNull<u8>, old: Layout, new: Layout) -> Result<NonNull<u8>, AllocError> {
        if old.size() == 0 || old.align() != new.align() {
            // SAFETY: the same contract.
            return unsafe { grow_by_copying(self, ptr, old, new) };
        }
        // SAFETY: the block came from the global allocator, and `new` is a valid, non-empty layout of its alignment.
        NonNull::new(unsafe { realloc(ptr.as_ptr(), old, new.size()) }).ok_or(AllocError::new(new))
    }
}
