//! Attempts to reach undefined behaviour from safe code that do compile. The sanitizers run them too.

use std::borrow::Borrow;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::{ptr, thread};

use native_struct_core::prelude::*;
use native_struct_core::{Frame, NoPadding, StridedMut, StructBuffer, Tracking, field};
use static_assertions::assert_not_impl_any;

use crate::support::{Flaky, Info, InfoBuffer, panic_message};

#[test]
fn panic_in_the_middle_of_a_column_leaves_every_byte_initialised() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Holder {
        info: Info,
    }
    struct Bomb(Option<Info>);
    impl Borrow<Info> for Bomb {
        fn borrow(&self) -> &Info {
            self.0.as_ref().expect("boom")
        }
    }
    let mut bytes = [0xff; 16];
    let mut view = StridedMut::<Holder>::new(&mut bytes, 8).unwrap();
    panic_message(|| view.write_column(field!(Holder, info), [Bomb(Some(Info::of(1))), Bomb(None)]));
    assert_eq!(bytes[..], [Info::of(1).bytes(), vec![0xff; 8]].concat());
}

#[test]
fn iterator_that_lies_about_its_length_overruns_nothing() {
    struct Liar(std::ops::Range<u32>);
    impl Iterator for Liar {
        type Item = u32;

        fn next(&mut self) -> Option<u32> {
            self.0.next()
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            (2, Some(2))
        }
    }
    assert!(Liar(0..100).collect::<StructBuffer<u32>>().into_iter().eq(0..100));
    assert!(Liar(0..0).collect::<StructBuffer<u32>>().is_empty());
    let mut infos = [Info::DEFAULT; 3];
    panic_message(|| infos[..2].write_column(field!(Info, value), Liar(1..100)));
    assert_eq!(infos, [1, 2, 0].map(Info::of));
}

#[test]
fn allocator_that_panics_leaves_the_buffer_whole() {
    let tracking = Tracking::new(Flaky::new(|call| if call == 0 { false } else { panic!("boom") }));
    let mut buffer = InfoBuffer::create_in(1, &tracking);
    assert_eq!(panic_message(|| buffer.push(Info::of(1))), "boom");
    assert_eq!(buffer, [Info::DEFAULT]);
    drop(buffer);
    assert_eq!(tracking.live_allocations(), 0);
}

// Neither a frame nor a reference to one can leave its thread.
assert_not_impl_any!(Frame: Send, Sync);

#[test]
fn memory_of_a_leaked_frame_outlives_its_thread() {
    // A static holds on to the frame, so that leak detectors see it as reachable.
    static FRAME: AtomicPtr<Frame> = AtomicPtr::new(ptr::null_mut());
    let leak = || {
        let frame: &'static Frame = Box::leak(Box::new(MemoryStack::push()));
        FRAME.store(ptr::from_ref(frame).cast_mut(), Ordering::Relaxed);
        &*frame.copy_slice(&[1_u32, 2, 3])
    };
    let values = thread::spawn(leak).join().unwrap();
    thread::spawn(|| MemoryStack::push().create_slice::<u32>(3).fill(9)).join().unwrap();
    assert_eq!(values, [1, 2, 3]);
}

#[test]
fn moving_a_frame_does_not_move_its_memory() {
    let frame = MemoryStack::push();
    let before = frame.create::<Info>().as_ptr().addr();
    let moved = Box::new(frame);
    assert_eq!(moved.create::<Info>().as_ptr().addr(), before + Info::SIZEOF);
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C, r#align(16))]
struct RawAlign<T> {
    value: T,
}

/// Two members that read the same, and differ.
#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
union SameText {
    a: [u8; 1000 - line!() as usize],
    b: [u8; 1000 - line!() as usize],
}

assert_not_impl_any!(RawAlign<u8>: NoPadding);
assert_not_impl_any!(SameText: NoPadding);
