//! bumpalo's `Bump` as an allocator and an arena.

use core::alloc::Layout;
use core::ptr::NonNull;

use bumpalo::Bump;

use super::arena::sealed::Sealed;
use super::{AllocError, Allocator, Arena};

// SAFETY: bumpalo's blocks are aligned and disjoint, and live until a reset or a drop, which the borrow rules out.
unsafe impl Allocator for &Bump {
    #[inline]
    fn allocate(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
        self.try_alloc_layout(layout).map_err(|_| AllocError::new(layout))
    }

    #[inline]
    unsafe fn deallocate(&self, _: NonNull<u8>, _: Layout) {}
}

// SAFETY: a block lives until a reset or a drop, whatever becomes of the reference that allocated it.
unsafe impl Sealed for Bump {
    #[inline(always)]
    fn allocator(&self) -> impl Allocator {
        self
    }
}

impl Arena for Bump {}
