//! An allocator that counts.

use core::alloc::Layout;
use core::ptr::NonNull;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

use super::{AllocError, Allocator};

/// Counts what passes through another allocator, to find leaks. `&Tracking<A>` is the allocator.
///
/// ```
/// use native_struct_core::{Heap, StructBuffer, Tracking};
///
/// let tracking = Tracking::new(Heap);
/// let buffer = StructBuffer::<u32, _>::create_in(4, &tracking);
/// assert_eq!(tracking.live_bytes(), 16);
/// drop(buffer);
/// assert_eq!((tracking.live_allocations(), tracking.peak_bytes()), (0, 16));
/// ```
#[derive(Debug, Default)]
pub struct Tracking<A> {
    inner: A,
    live_allocations: AtomicUsize,
    live_bytes: AtomicUsize,
    peak_bytes: AtomicUsize,
}

impl<A> Tracking<A> {
    /// Starts counting from zero.
    pub const fn new(inner: A) -> Self {
        Self {
            inner,
            live_allocations: AtomicUsize::new(0),
            live_bytes: AtomicUsize::new(0),
            peak_bytes: AtomicUsize::new(0),
        }
    }

    /// How many blocks have not been freed.
    pub fn live_allocations(&self) -> usize {
        self.live_allocations.load(Relaxed)
    }

    /// The total size of those blocks.
    pub fn live_bytes(&self) -> usize {
        self.live_bytes.load(Relaxed)
    }

    /// The most that [`live_bytes`](Self::live_bytes) has been.
    pub fn peak_bytes(&self) -> usize {
        self.peak_bytes.load(Relaxed)
    }

    fn add(&self, allocations: usize, bytes: usize) {
        self.live_allocations.fetch_add(allocations, Relaxed);
        self.peak_bytes.fetch_max(self.live_bytes.fetch_add(bytes, Relaxed).wrapping_add(bytes), Relaxed);
    }
}

// SAFETY: every call goes to `inner` unchanged, and `inner` outlives the reference.
unsafe impl<A: Allocator> Allocator for &Tracking<A> {
    fn allocate(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
        self.inner.allocate(layout).inspect(|_| self.add(1, layout.size()))
    }

    fn allocate_zeroed(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
        self.inner.allocate_zeroed(layout).inspect(|_| self.add(1, layout.size()))
    }

    unsafe fn deallocate(&self, ptr: NonNull<u8>, layout: Layout) {
        self.live_allocations.fetch_sub(1, Relaxed);
        self.live_bytes.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the same contract.
        unsafe { self.inner.deallocate(ptr, layout) }
    }

    unsafe fn grow(&self, ptr: NonNull<u8>, old: Layout, new: Layout) -> Result<NonNull<u8>, AllocError> {
        // SAFETY: the same contract.
        unsafe { self.inner.grow(ptr, old, new) }.inspect(|_| self.add(0, new.size() - old.size()))
    }
}
