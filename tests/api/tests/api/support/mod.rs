//! What several test modules need.

pub(crate) mod heap;

use std::alloc::Layout;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;

use native_struct_core::prelude::*;
use native_struct_core::{AllocError, Allocator, Heap};

/// A struct with a default and with padding, as most of Vulkan's are.
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[native(layout(c))]
pub(crate) struct Info {
    #[native(default = 1000)]
    pub(crate) s_type: u16,
    pub(crate) value: u32,
}

impl Info {
    pub(crate) fn of(value: u32) -> Self {
        Self::DEFAULT.with_value(value)
    }

    /// The bytes that `write_to` must make.
    pub(crate) fn bytes(self) -> Vec<u8> {
        [&self.s_type.to_ne_bytes()[..], &[0, 0], &self.value.to_ne_bytes()].concat()
    }
}

/// Bytes whose alignment is known.
#[repr(C, align(16))]
pub(crate) struct Aligned<const N: usize>(pub(crate) [u8; N]);

/// How many seeds a property test tries: `count`, or one under Miri, which is slow.
pub(crate) fn seeds(count: u64) -> std::ops::Range<u64> {
    0..if cfg!(miri) { 1 } else { count }
}

/// How many steps it takes from each seed.
pub(crate) fn steps(count: usize) -> usize {
    if cfg!(miri) { count / 4 } else { count }
}

/// Runs the block once with each allocator, as `$allocator`, which is `Copy`.
macro_rules! with_each_allocator {
    (|$allocator:ident| $body:block) => {{
        use native_struct_core::{Bump, Heap, Malloc, MemoryStack, Tracking};
        let (bump, frame, tracking) = (Bump::new(), MemoryStack::push(), Tracking::new(Heap));
        with_each_allocator!(@each $allocator $body Heap, Malloc, &bump, &frame, &tracking);
        assert_eq!((tracking.live_allocations(), tracking.live_bytes()), (0, 0));
    }};
    (@each $allocator:ident $body:block $($value:expr),+) => {$({
        println!("with {}", stringify!($value));
        let $allocator = $value;
        $body
    })+};
}
pub(crate) use with_each_allocator;

/// An allocator as a user would write one, with only the required methods. Its memory starts dirty, and it refuses
/// the calls for which `refuses` holds, counted from zero.
pub(crate) struct Flaky<F> {
    calls: Cell<usize>,
    refuses: F,
}

impl<F: Fn(usize) -> bool> Flaky<F> {
    pub(crate) fn new(refuses: F) -> Self {
        Self { calls: Cell::new(0), refuses }
    }
}

// SAFETY: every block comes from `Heap` and goes back to it.
unsafe impl<F: Fn(usize) -> bool> Allocator for Flaky<F> {
    fn allocate(&self, layout: Layout) -> Result<NonNull<u8>, AllocError> {
        if (self.refuses)(self.calls.replace(self.calls.get() + 1)) {
            return Err(AllocError::new(layout));
        }
        // SAFETY: the block is new, and has this size.
        Heap.allocate(layout).inspect(|block| unsafe { block.write_bytes(0xCD, layout.size()) })
    }

    unsafe fn deallocate(&self, ptr: NonNull<u8>, layout: Layout) {
        // SAFETY: the caller returns a block that `Heap` gave.
        unsafe { Heap.deallocate(ptr, layout) }
    }
}

/// The message of the panic that `action` must end in.
#[track_caller]
pub(crate) fn panic_message<T>(action: impl FnOnce() -> T) -> String {
    let Err(payload) = catch_unwind(AssertUnwindSafe(action)) else { panic!("it did not panic") };
    payload
        .downcast_ref::<String>()
        .cloned()
        .or_else(|| payload.downcast_ref::<&str>().map(|&text| text.into()))
        .unwrap()
}
