//! The blocks that a thread keeps for its frames.

use core::alloc::Layout;
use core::cell::Cell;
use core::hint::assert_unchecked;
use core::mem::{MaybeUninit, offset_of};
use core::ptr::NonNull;

use crate::value::memory::{AllocError, Allocator, Heap};

/// How many idle blocks a thread keeps, so that one deep recursion does not pin memory.
const MAX_IDLE: usize = 16;

#[repr(C, align(64))]
struct Storage {
    /// The next idle block, while this one is idle.
    next: Option<NonNull<Storage>>,
    bytes: MaybeUninit<Bytes>,
}

#[repr(C, align(64))]
struct Bytes([u8; Chunk::SIZE]);

/// A list of idle blocks. It has no destructor, which makes it cheap to reach and usable while the thread exits.
struct Pool {
    idle: Cell<Option<NonNull<Storage>>>,
    /// How many more blocks it takes. Zero for good once `Drain` has run.
    vacancies: Cell<usize>,
}

/// Empties the pool when the thread exits.
struct Drain;

std::thread_local! {
    static POOL: Pool = const { Pool { idle: Cell::new(None), vacancies: Cell::new(MAX_IDLE) } };
    static DRAIN: Drain = const { Drain };
}

/// Memory that goes back to the thread's pool when dropped.
pub(super) struct Chunk(NonNull<Storage>);

impl Chunk {
    /// The promised 16 KiB, and room for the gaps that alignment leaves.
    pub(super) const SIZE: usize = 20 * 1024;

    #[inline(always)]
    pub(super) fn take() -> Result<Self, AllocError> {
        POOL.with(Pool::pop).map_or_else(allocate, Ok).map(Self)
    }

    #[inline(always)]
    pub(super) fn start(&self) -> NonNull<u8> {
        // SAFETY: the field lies inside the allocation, which has the alignment of a `Storage` and so of its field.
        unsafe {
            let bytes = self.0.byte_add(offset_of!(Storage, bytes)).cast::<Bytes>();
            // Lets the optimiser work out the gaps before a frame's first values.
            assert_unchecked(bytes.is_aligned());
            bytes.cast()
        }
    }
}

impl Drop for Chunk {
    #[inline(always)]
    fn drop(&mut self) {
        POOL.with(|pool| match pool.vacancies.get().checked_sub(1) {
            Some(vacancies) => {
                pool.vacancies.set(vacancies);
                // SAFETY: this block owns the storage, and hands it to the list.
                unsafe { (&raw mut (*self.0.as_ptr()).next).write(pool.idle.replace(Some(self.0))) }
            }
            // SAFETY: this block owns the storage, and is going away.
            None => unsafe { free(self.0) },
        });
    }
}

impl Pool {
    #[inline(always)]
    fn pop(&self) -> Option<NonNull<Storage>> {
        let storage = self.idle.get()?;
        // SAFETY: the list owns the storage, and `next` was written when it joined.
        self.idle.set(unsafe { (*storage.as_ptr()).next });
        self.vacancies.set(self.vacancies.get() + 1);
        Some(storage)
    }
}

impl Drop for Drain {
    fn drop(&mut self) {
        POOL.with(|pool| {
            while let Some(storage) = pool.pop() {
                // SAFETY: the storage has left the list, which owned it.
                unsafe { free(storage) }
            }
            pool.vacancies.set(0);
        });
    }
}

#[cold]
#[inline(never)]
fn allocate() -> Result<NonNull<Storage>, AllocError> {
    // Registers the destructor before any block can reach the pool. It fails only once that has run.
    let _ = DRAIN.try_with(|_| ());
    Heap.allocate(Layout::new::<Storage>()).map(NonNull::cast)
}

/// # Safety
///
/// The caller must own `storage`, and not use it again.
#[cold]
#[inline(never)]
unsafe fn free(storage: NonNull<Storage>) {
    // SAFETY: all storage comes from `allocate`.
    unsafe { Heap.deallocate(storage.cast(), Layout::new::<Storage>()) }
}
