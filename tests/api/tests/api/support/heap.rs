//! A global allocator that counts what one thread does, up to its very end.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicIsize, AtomicUsize};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Smaller blocks are the test harness's and the thread's own, which cross threads.
const LARGE: usize = 4096;

/// What a watched thread has done to the heap.
pub(crate) struct Usage {
    calls: AtomicUsize,
    large_bytes: AtomicIsize,
}

impl Usage {
    /// How often it allocated or freed.
    pub(crate) fn calls(&self) -> usize {
        self.calls.load(Relaxed)
    }

    /// The live bytes in its large blocks.
    pub(crate) fn large_bytes(&self) -> isize {
        self.large_bytes.load(Relaxed)
    }
}

static USAGE: Usage = Usage { calls: AtomicUsize::new(0), large_bytes: AtomicIsize::new(0) };

thread_local! {
    static IS_WATCHED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `action` on a new thread, and returns the large bytes that are still live once that has exited.
pub(crate) fn on_watched_thread(action: impl FnOnce(&Usage) + Send + 'static) -> isize {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    USAGE.large_bytes.store(0, Relaxed);
    let watched = thread::spawn(|| {
        IS_WATCHED.set(true);
        action(&USAGE);
    });
    watched.join().unwrap();
    USAGE.large_bytes()
}

struct Counting;

fn count(layout: Layout, sign: isize) {
    if IS_WATCHED.get() {
        USAGE.calls.fetch_add(1, Relaxed);
        if layout.size() >= LARGE {
            USAGE.large_bytes.fetch_add(sign * layout.size().cast_signed(), Relaxed);
        }
    }
}

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout, 1);
        // SAFETY: the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout, 1);
        // SAFETY: the same contract.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, ptr: *mut u8, layout: Layout) {
        count(layout, -1);
        // SAFETY: the same contract.
        unsafe { System.dealloc(ptr, layout) }
    }
}

#[global_allocator]
static GLOBAL: Counting = Counting;
