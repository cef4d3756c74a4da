//! The heap memory that a frame takes when its block is full.

use core::alloc::Layout;
use core::cell::Cell;
use core::ptr::NonNull;

use crate::value::memory::{AllocError, Allocator, Heap};

/// What new memory must hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fill {
    Any,
    Zeros,
}

/// The start of each spilled allocation.
struct Header {
    previous: Option<NonNull<Header>>,
    layout: Layout,
}

/// A list of heap allocations, freed together.
pub(super) struct Spills {
    last: Cell<Option<NonNull<Header>>>,
}

impl Spills {
    #[inline(always)]
    pub(super) const fn new() -> Self {
        Self { last: Cell::new(None) }
    }

    /// Allocates a block that lives as long as the list.
    pub(super) fn add(&self, block: Layout, fill: Fill) -> Result<NonNull<u8>, AllocError> {
        let (layout, offset) = Layout::new::<Header>().extend(block).map_err(|_| AllocError::OVERFLOW)?;
        let start = match fill {
            Fill::Any => Heap.allocate(layout),
            Fill::Zeros => Heap.allocate_zeroed(layout),
        };
        let start = start.map_err(|_| AllocError::new(block))?;
        // SAFETY: the allocation is new, and holds a header and then, at `offset`, the block.
        unsafe {
            start.cast().write(Header { previous: self.last.replace(Some(start.cast())), layout });
            Ok(start.add(offset))
        }
    }
}

impl Drop for Spills {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(last) = self.last.get() {
            // SAFETY: this list owns its allocations, and is going away.
            unsafe { free_all(last) }
        }
    }
}

/// # Safety
///
/// The caller must own the list that ends in `last`, and not use it again.
#[cold]
#[inline(never)]
unsafe fn free_all(last: NonNull<Header>) {
    let mut next = Some(last);
    while let Some(header) = next {
        // SAFETY: `add` wrote this header at the start of a `Heap` block with that layout.
        unsafe {
            let Header { previous, layout } = header.read();
            Heap.deallocate(header.cast(), layout);
            next = previous;
        }
    }
}
