//! Random use of frames, against a model. No sanitizer sees an overrun that stays inside an arena, so this must.

use std::alloc::Layout;
use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::ptr::NonNull;
use std::slice;

use fastrand::Rng;
use native_struct_core::prelude::*;
use native_struct_core::{Allocator, Frame};

use crate::support::{Info, seeds, steps};

/// A live allocation, filled with its `mark`.
struct Block {
    start: NonNull<u8>,
    layout: Layout,
    mark: u8,
}

impl Block {
    fn new(start: NonNull<u8>, layout: Layout, mark: u8) -> Self {
        assert_eq!(start.addr().get() % layout.align(), 0, "misaligned");
        // SAFETY: the frame just gave this block.
        unsafe { start.write_bytes(mark, layout.size()) };
        Self { start, layout, mark }
    }

    fn is_intact(&self) -> bool {
        // SAFETY: the block's frame is live, and `new` wrote all of it.
        (unsafe { slice::from_raw_parts(self.start.as_ptr(), self.layout.size()) })
            == vec![self.mark; self.layout.size()]
    }
}

struct Modelled {
    frame: Frame,
    blocks: Vec<Block>,
}

impl Modelled {
    fn push() -> Self {
        Self { frame: MemoryStack::push(), blocks: Vec::new() }
    }

    fn allocate(&mut self, rng: &mut Rng) {
        let limit = [16, 300, 6000, 40_000][rng.usize(..4)];
        let size = rng.usize(..limit);
        let (start, layout) = if rng.bool() {
            let infos = self.frame.create_slice::<Info>(size / 64);
            assert!(infos.iter().all(|info| *info == Info::DEFAULT), "not the default");
            let layout = Layout::for_value(infos);
            (NonNull::from(infos).cast(), layout)
        } else {
            let layout = Layout::from_size_align(size, 1 << rng.u8(..14)).unwrap();
            let start = (&self.frame).allocate_zeroed(layout).unwrap();
            assert!(Block { start, layout, mark: 0 }.is_intact(), "not zeroed");
            (start, layout)
        };
        self.blocks.push(Block::new(start, layout, rng.u8(1..)));
    }

    fn grow_or_free(&mut self, rng: &mut Rng) {
        // The last block is the one that can change in place.
        let index = self.blocks.len().saturating_sub(rng.usize(1..3));
        if index == self.blocks.len() {
            return;
        }
        let old = self.blocks.remove(index);
        if rng.bool() {
            // SAFETY: the block is this frame's, and is forgotten here.
            return unsafe { (&self.frame).deallocate(old.start, old.layout) };
        }
        let layout = Layout::from_size_align(old.layout.size() + rng.usize(..3000), old.layout.align()).unwrap();
        // SAFETY: the block is this frame's, and the layout is at least as large.
        let start = unsafe { (&self.frame).grow(old.start, old.layout, layout) }.unwrap();
        assert!(Block { start, ..old }.is_intact(), "not carried over");
        self.blocks.push(Block::new(start, layout, old.mark));
    }
}

fn assert_disjoint_and_intact<'a>(frames: impl Iterator<Item = &'a Modelled>) {
    let mut ends = BTreeMap::new();
    for block in frames.flat_map(|frame| &frame.blocks).filter(|block| block.layout.size() > 0) {
        assert!(block.is_intact(), "overwritten");
        assert_eq!(ends.insert(block.start.addr().get(), block.start.addr().get() + block.layout.size()), None);
    }
    assert!(ends.values().zip(ends.keys().skip(1)).all(|(end, next)| end <= next), "overlapping");
}

#[test]
fn frames_give_aligned_initialised_disjoint_memory_in_any_order_of_use() {
    for seed in seeds(60) {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let (mut live, mut forgotten) = (vec![Modelled::push()], Vec::new());
        for _ in 0..steps(120) {
            let index = rng.usize(..live.len());
            match rng.u8(..20) {
                0..=2 => live.push(Modelled::push()),
                3 | 4 if live.len() > 1 => drop(live.swap_remove(index)),
                // This is `mem::forget`, but for the clean-up below, which keeps leak detectors quiet.
                5 if live.len() > 1 => forgotten.push(ManuallyDrop::new(live.swap_remove(index))),
                6 => {
                    let unwinding = AssertUnwindSafe(|| {
                        let mut doomed = Modelled::push();
                        doomed.allocate(&mut rng);
                        live[index].allocate(&mut rng);
                        resume_unwind(Box::new(seed))
                    });
                    assert!(catch_unwind(unwinding).is_err_and(|payload| payload.is::<u64>()));
                }
                7..=10 => live[index].grow_or_free(&mut rng),
                _ => live[index].allocate(&mut rng),
            }
            assert_disjoint_and_intact(live.iter().chain(forgotten.iter().map(|frame| &**frame)));
        }
        forgotten.into_iter().map(ManuallyDrop::into_inner).for_each(drop);
    }
}
