//! What every allocator promises.

use std::alloc::Layout;
use std::slice;

use native_struct_core::prelude::*;
use native_struct_core::{Allocator, Bump, Heap, NativeBox, StructBuffer, Tracking};

use crate::support::{Info, InfoBuffer, panic_message, with_each_allocator};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C, align(64))]
struct CacheLine {
    #[native(default = 1)]
    first: u8,
}

#[test]
#[cfg_attr(windows, ignore = "needs a `Malloc` that can over-align")]
fn over_aligned_struct_after_one_byte_is_aligned() {
    with_each_allocator!(|allocator| {
        for _ in 0..8 {
            let _byte = NativeBox::<u8, _>::create_in(allocator);
            let boxed = NativeBox::<CacheLine, _>::create_in(allocator);
            let mut buffer = CacheLineBuffer::create_in(1, allocator);
            assert!(boxed.as_ptr().is_aligned() && buffer.as_ptr().is_aligned());
            buffer.resize_default(40);
            assert!(buffer.as_ptr().is_aligned() && buffer.iter().all(|line| line.first == 1));
        }
    });
}

#[test]
fn many_records_fit_where_a_fixed_stack_overflows() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    #[native(size = 260)]
    struct Record {
        name: [u8; 256],
        version: u32,
    }
    with_each_allocator!(|allocator| {
        let mut records = RecordBuffer::create_in(253, allocator);
        records[252].set_version(1);
        assert_eq!(records.iter().map(Record::version).sum::<u32>(), 1);
    });
    let frame = MemoryStack::push();
    let singles: Vec<_> = (0..253).map(|version| &*frame.create::<Record>().set_version(version)).collect();
    assert!(singles.iter().map(|record| record.version).eq(0..253));
}

#[test]
fn overflowing_length_is_an_error_and_zero_is_empty() {
    let overflow = "capacity overflow: the size would exceed `isize::MAX` bytes";
    with_each_allocator!(|allocator| {
        assert_eq!(InfoBuffer::try_create_in(usize::MAX / 8, allocator).unwrap_err().to_string(), overflow);
        assert_eq!(InfoBuffer::try_with_capacity_in(usize::MAX, allocator).unwrap_err().layout(), None);
        assert_eq!(panic_message(|| InfoBuffer::create_in(usize::MAX / 8, allocator)), overflow);
        assert_eq!(InfoBuffer::create_in(0, allocator), []);

        let mut buffer = InfoBuffer::create_in(1, allocator);
        assert!(buffer.try_reserve(usize::MAX).is_err() && buffer.try_resize_default(usize::MAX / 8).is_err());
        assert_eq!((buffer.capacity(), &buffer[..]), (1, &[Info::DEFAULT][..]));
    });
    let (frame, bump) = (MemoryStack::push(), Bump::new());
    assert!(
        frame.try_create_slice::<Info>(usize::MAX / 8).is_err()
            && bump.try_create_slice::<Info>(usize::MAX / 8).is_err()
    );
    assert!(frame.try_create_slice::<u8>(usize::MAX / 2).is_err());
    assert!(frame.create_slice::<Info>(0).is_empty() && bump.copy_slice::<Info>(&[]).is_empty());
}

#[test]
fn exhausted_arena_is_an_error_that_names_the_request() {
    let bump = Bump::new();
    bump.set_allocation_limit(Some(0));
    assert_eq!(bump.try_create::<Info>().unwrap_err().to_string(), "cannot allocate 8 bytes aligned to 4");
    assert!(bump.try_copy_slice(&[1]).is_err() && bump.c_str("text").is_err());
}

#[test]
fn raw_blocks_may_be_empty_and_grow_into_another_alignment() {
    let layouts =
        [(0, 4), (3, 1), (100, 8), (70_000, 8)].map(|(size, align)| Layout::from_size_align(size, align).unwrap());
    with_each_allocator!(|allocator| {
        let mut block = allocator.allocate_zeroed(layouts[0]).unwrap();
        for pair in layouts.windows(2) {
            let (old, new) = (pair[0], pair[1]);
            // SAFETY: the block is live with the old layout, all of it was written, and the new one is larger.
            unsafe {
                block = allocator.grow(block, old, new).unwrap();
                assert!(slice::from_raw_parts(block.as_ptr(), old.size()).iter().all(|&byte| byte == 7));
                block.write_bytes(7, new.size());
            }
            assert_eq!(block.addr().get() % new.align(), 0);
        }
        // SAFETY: the block is live with the last layout.
        unsafe { allocator.deallocate(block, layouts[3]) };
    });
}

#[test]
fn tracking_counts_growth_and_the_peak() {
    let tracking = Tracking::new(Heap);
    let counts = || (tracking.live_allocations(), tracking.live_bytes(), tracking.peak_bytes());
    let mut buffer = StructBuffer::<u32, _>::create_in(4, &tracking);
    let boxed = NativeBox::new_in(1_u16, &tracking);
    assert_eq!(counts(), (2, 18, 18));
    buffer.push(1);
    assert_eq!(counts(), (2, 34, 34));
    drop((buffer, boxed));
    assert_eq!(counts(), (0, 0, 34));
}
