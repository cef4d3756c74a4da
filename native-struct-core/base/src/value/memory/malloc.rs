//! C's allocator.

use core::alloc::Layout;
use core::ffi::c_void;
use core::ptr::{self, NonNull};

use super::allocator::grow_by_copying;
use super::{AllocError, Allocator};

unsafe extern "C" {
    safe fn malloc(size: usize) -> *mut c_void;
    safe fn calloc(count: usize, size: usize) -> *mut c_void;
    fn realloc(ptr: *mut c_void, size: usize) -> *mut c_void;
    fn free(ptr: *mut c_void);
    #[cfg(unix)]
    fn posix_memalign(out: *mut *mut c_void, align: usize, size: usize) -> core::ffi::c_int;
}

/// The alignment of every `malloc` block that is at least this large. Small systems promise less than the desktops.
const MALLOC_ALIGN: usize = if cfg!(any(windows, target_os = "linux", target_vendor = "apple")) {
    2 * size_of::<usize>()
} else {
    size_of::<usize>()
};

/// C's allocator, so that either side may free what the other made.
///
/// On Windows, `free` cannot take a block aligned to more than two pointers, so such a layout is refused.
///
/// ```
/// use native_struct_core::{Malloc, StructBuffer};
///
/// unsafe extern "C" {
///     fn free(ptr: *mut core::ffi::c_void);
/// }
///
/// let (ptr, _len, _capacity) = StructBuffer::<u32, _>::create_in(16, Malloc).into_raw_parts();
/// // SAFETY: the block came from C's allocator, and is no longer owned.
/// unsafe { free(ptr.cast()) };
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(alias = "memAlloc", alias = "memCalloc")]
pub struct Malloc;

/// The size to ask C for: never zero, and large enough that the block has the alignment.
fn request(layout: Layout) -> usize {
    layout.size().max(layout.align())
}

fn block(ptr: *mut c_void, layout: Layout) -> Result<NonNull<u8>, AllocError> {
    NonNull::new(ptr.cast()).ok_or(AllocError::new(layout))
}

#[cfg(unix)]
fn over_aligned(layout: Layout) -> *mut c_void {
    let mut out = ptr::null_mut();
    // SAFETY: `out` is writable, and an alignment over `MALLOC_ALIGN` is a multiple of a pointer's size.
    let status = unsafe { posix_memalign(&raw mut out, layout.align(), request(layout)) };
    if status == 0 { out } else { ptr::null_mut() }
}

#[cfg(not(unix))]
fn over_aligned(_: Layout) -> *mut c_void {
    ptr::null_mut()
}

// SAFETY: C's blocks are disjoint and live until freed. `malloc` and its kin serve only the alignments they promise.
unsafe impl Allocator for Malloc {
    #[inline]
    fn allocate(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
        block(if layout.align() <= MALLOC_ALIGN { malloc(request(layout)) } else { over_aligned(layout) }, layout)
    }

    #[inline]
    fn allocate_zeroed(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
        if layout.align() <= MALLOC_ALIGN {
            return block(calloc(1, request(layout)), layout);
        }
        // SAFETY: the block is new, and has this size.
        self.allocate(layout).inspect(|block| unsafe { block.write_bytes(0, layout.size()) })
    }

    #[inline]
    unsafe fn deallocate(&self, ptr: NonNull<u8>, _: Layout) {
        // SAFETY: the caller returns a live block of C's allocator.
        unsafe { free(ptr.as_ptr().cast()) }
    }

    #[inline]
    unsafe fn grow(&self, ptr: NonNull<u8>, old: Layout, new: Layout) -> Result<NonNull<u8>, AllocError> {
        if new.align() > MALLOC_ALIGN {
            // SAFETY: the same contract.
            return unsafe { grow_by_copying(self, ptr, old, new) };
        }
        // SAFETY: the block is C's and live. The size is not zero, so a failure leaves it live.
        block(unsafe { realloc(ptr.as_ptr().cast(), request(new)) }, new)
    }
}
