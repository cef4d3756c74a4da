//! Each thread's scratch memory, handed out in frames.
//!
//! A frame owns its memory: a block from the thread's pool, and what it spilled to the heap. One shared LIFO region
//! would not do, because an outer frame may allocate while an inner one lives, and frames may drop in any order.

mod pool;
mod spill;

use core::alloc::Layout;
use core::cell::Cell;
use core::fmt;
use core::ptr::NonNull;

use self::pool::Chunk;
use self::spill::{Fill, Spills};
use super::allocator::grow_by_copying;
use super::arena::sealed::Sealed;
use super::{AllocError, Allocator, Arena, or_panic};

/// The thread's scratch memory, for the arguments of a call.
///
/// ```
/// use native_struct_core::prelude::*;
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct Region {
///     #[native(default = 1)]
///     layers: u32,
/// }
///
/// let frame = MemoryStack::push();
/// let one = frame.create::<Region>();
/// let mut many = RegionBuffer::create_in(3, &frame);
/// many.push(*one.set_layers(6));
/// assert_eq!(many.iter().map(Region::layers).sum::<u32>(), 9);
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct MemoryStack;

impl MemoryStack {
    /// Opens a frame.
    ///
    /// # Panics
    ///
    /// Where [`try_push`](Self::try_push) fails.
    #[inline]
    #[track_caller]
    #[doc(alias = "stackPush")]
    pub fn push() -> Frame {
        or_panic(Self::try_push())
    }

    /// Opens a frame.
    ///
    /// # Errors
    ///
    /// If the thread has no spare block, and the heap is exhausted.
    #[inline]
    pub fn try_push() -> Result<Frame, AllocError> {
        let block = Chunk::take()?;
        Ok(Frame { next: Cell::new(block.start()), room: Cell::new(Chunk::SIZE), spills: Spills::new(), _block: block })
    }
}

/// An [`Arena`] that frees all that it gave when it is dropped. `&Frame` is an [`Allocator`].
///
/// Once the thread has had a frame at this depth, up to a depth of 16, the first 16 KiB cost no heap call. Beyond
/// that it takes memory from the heap, and returns it when dropped. Frames nest and may be dropped in any order, and
/// any live frame may allocate. A frame stays on its thread.
#[must_use = "dropping a frame frees its memory"]
pub struct Frame {
    /// The free bytes are the `room` bytes at `next`. They lie in `_block`, or in one of `spills`.
    next: Cell<NonNull<u8>>,
    room: Cell<usize>,
    spills: Spills,
    _block: Chunk,
}

/// The size of a spilled region that small requests share.
const REGION: usize = 64 * 1024;

impl Frame {
    #[inline(always)]
    fn take(&self, layout: Layout, fill: Fill) -> Result<NonNull<u8>, AllocError> {
        let (next, room) = (self.next.get(), self.room.get());
        let gap = next.addr().get().wrapping_neg() & (layout.align() - 1);
        // A layout's size plus its alignment cannot overflow.
        let Some(room) = room.checked_sub(gap + layout.size()) else {
            return self.spill(layout, fill);
        };
        self.room.set(room);
        // SAFETY: the gap and the block lie within the free bytes, which they now leave.
        unsafe {
            let block = next.add(gap);
            self.next.set(block.add(layout.size()));
            if fill == Fill::Zeros {
                block.write_bytes(0, layout.size());
            }
            Ok(block)
        }
    }

    #[cold]
    #[inline(never)]
    fn spill(&self, layout: Layout, fill: Fill) -> Result<NonNull<u8>, AllocError> {
        if layout.size() + layout.align() > REGION / 4 {
            return self.spills.add(layout, fill);
        }
        let region = self.spills.add(Layout::new::<[u8; REGION]>(), Fill::Any).map_err(|_| AllocError::new(layout))?;
        self.next.set(region);
        self.room.set(REGION);
        self.take(layout, fill)
    }

    /// Whether the free bytes start right after this block, in the same allocation. Addresses are enough to tell:
    /// every region starts with a header, so the end of one is never the first free byte of another.
    #[inline]
    fn is_last(&self, ptr: NonNull<u8>, layout: Layout) -> bool {
        ptr.addr().get() + layout.size() == self.next.get().addr().get()
    }
}

// SAFETY: blocks are cut from the free bytes, which shrink past each, or are spills of their own. They live on the
// heap until the frame drops, which the borrow rules out.
unsafe impl Allocator for &Frame {
    #[inline(always)]
    fn allocate(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
        self.take(layout, Fill::Any)
    }

    #[inline(always)]
    fn allocate_zeroed(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
        self.take(layout, Fill::Zeros)
    }

    #[inline]
    unsafe fn deallocate(&self, ptr: NonNull<u8>, layout: Layout) {
        if self.is_last(ptr, layout) {
            // SAFETY: the block lies just before the free bytes, in their allocation, and its owner gave it up.
            self.next.set(unsafe { self.next.get().sub(layout.size()) });
            self.room.set(self.room.get() + layout.size());
        }
    }

    unsafe fn grow(&self, ptr: NonNull<u8>, old: Layout, new: Layout) -> Result<NonNull<u8>, AllocError> {
        let (next, extra) = (self.next.get(), new.size() - old.size());
        if !self.is_last(ptr, old) || new.align() > old.align() || extra > self.room.get() {
            // SAFETY: the same contract.
            return unsafe { grow_by_copying(self, ptr, old, new) };
        }
        self.room.set(self.room.get() - extra);
        // SAFETY: the block lies just before the free bytes, in their allocation, and `extra` of them join it.
        unsafe {
            self.next.set(next.add(extra));
            Ok(next.sub(old.size()))
        }
    }
}

// SAFETY: a block lives until the frame drops, whatever becomes of the reference that allocated it.
unsafe impl Sealed for Frame {
    #[inline(always)]
    fn allocator(&self) -> impl Allocator {
        self
    }
}

impl Arena for Frame {}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Frame").finish_non_exhaustive()
    }
}
