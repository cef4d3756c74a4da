//! What frames do to the heap.

use std::cell::RefCell;

use native_struct_core::prelude::*;
use native_struct_core::{Frame, StructBuffer};
use static_assertions::assert_not_impl_any;

use crate::support::Info;
use crate::support::heap::on_watched_thread;

assert_not_impl_any!(Frame: Send, Sync);

#[test]
fn warm_frames_make_no_heap_call_for_16_kib_each() {
    on_watched_thread(|usage| {
        let fill = || {
            let (outer, inner) = (MemoryStack::push(), MemoryStack::push());
            outer.create_slice::<u8>(16 << 10);
            (0..(8 << 10) / Info::SIZEOF).for_each(|_| _ = inner.create::<Info>());
            StructBuffer::new_in(&inner).extend((0..8 << 10).filter(|_| true).map(|_| 1_u8));
        };
        fill();
        let warm = usage.calls();
        assert!(warm > 0);
        fill();
        assert_eq!(usage.calls(), warm);
    });
}

#[test]
fn spilled_memory_is_released_with_its_frame() {
    on_watched_thread(|usage| {
        drop(MemoryStack::push());
        let idle = usage.large_bytes();
        let frame = MemoryStack::push();
        frame.create_slice::<u8>(8 << 20);
        (0..100).for_each(|_| _ = frame.create_slice::<u8>(5000));
        assert!(usage.large_bytes() > idle + (8 << 20));
        drop(frame);
        assert_eq!(usage.large_bytes(), idle);
    });
}

#[test]
fn deep_nesting_does_not_stay_pinned() {
    on_watched_thread(|usage| {
        drop((0..100).map(|_| MemoryStack::push()).collect::<Vec<_>>());
        assert!((1..400 << 10).contains(&usage.large_bytes()));
    });
}

#[test]
fn threads_memory_is_freed_when_it_exits() {
    let left = on_watched_thread(|usage| {
        drop([MemoryStack::push(), MemoryStack::push()]);
        assert!(usage.large_bytes() > 0);
    });
    assert_eq!(left, 0);
}

#[test]
fn frames_work_while_the_thread_exits() {
    /// Keeps a frame until the thread exits, and opens another then.
    struct Late(Option<Frame>);
    impl Drop for Late {
        fn drop(&mut self) {
            assert_eq!(*MemoryStack::push().create::<Info>(), Info::DEFAULT);
        }
    }
    thread_local!(static LATE: RefCell<Late> = const { RefCell::new(Late(None)) });

    // Destructors run in an order that depends on the first use, so both orders are tried.
    assert_eq!(on_watched_thread(|_| LATE.with_borrow_mut(|late| late.0 = Some(MemoryStack::push()))), 0);
    let pool_first = |_: &_| {
        let frame = MemoryStack::push();
        LATE.with_borrow_mut(|late| late.0 = Some(frame));
    };
    assert_eq!(on_watched_thread(pool_first), 0);
    assert_eq!(on_watched_thread(|_| LATE.with_borrow(|_| ())), 0);
}
