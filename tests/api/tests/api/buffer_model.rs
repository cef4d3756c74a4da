//! Random operations on a `StructBuffer`, against a `Vec`.

use fastrand::Rng;
use native_struct_core::prelude::*;
use native_struct_core::{AllocError, Allocator, Tracking};

use crate::support::{Flaky, Info, InfoBuffer, seeds, steps, with_each_allocator};

/// Does one random thing to both, or to neither if the allocator refuses.
fn step<A: Allocator + Copy>(
    rng: &mut Rng,
    buffer: &mut InfoBuffer<A>,
    model: &mut Vec<Info>,
) -> Result<(), AllocError> {
    let (value, count) = (Info::of(rng.u32(..)), rng.usize(..40));
    match rng.u8(..10) {
        0 | 1 => buffer.try_push(value).map(|()| model.push(value))?,
        2 => assert_eq!(buffer.pop(), model.pop()),
        3 => buffer.try_extend_from_slice(&vec![value; count]).map(|()| model.extend(vec![value; count]))?,
        4 => buffer.try_resize_default(count * 3).map(|()| model.resize(count * 3, Info::DEFAULT))?,
        5 => {
            buffer.truncate(count);
            model.truncate(count);
        }
        6 => buffer.try_reserve(count).map(|()| assert!(buffer.capacity() >= model.len() + count))?,
        7 => *buffer = buffer.try_clone()?,
        8 => {
            let allocator = *buffer.allocator();
            let (ptr, len, capacity) = std::mem::replace(buffer, InfoBuffer::new_in(allocator)).into_raw_parts();
            // SAFETY: these are the parts of one buffer.
            *buffer = unsafe { InfoBuffer::from_raw_parts_in(ptr, len, capacity, allocator) };
        }
        _ if count < model.len() => {
            buffer.write_at(count, value);
            model[count] = value;
        }
        _ => {}
    }
    Ok(())
}

/// Works on two buffers in turn, so that in an arena each gets in the other's way. Returns the number of refusals.
fn run<A: Allocator + Copy>(seed: u64, allocator: A) -> usize {
    let mut rng = Rng::with_seed(seed);
    let mut pairs = [(); 2].map(|()| (InfoBuffer::new_in(allocator), Vec::new()));
    let mut refusals = 0;
    for _ in 0..steps(150) {
        let (buffer, model) = &mut pairs[usize::from(rng.bool())];
        let before = (buffer.as_ptr(), buffer.capacity());
        if step(&mut rng, buffer, model).is_err() {
            refusals += 1;
            assert_eq!((buffer.as_ptr(), buffer.capacity()), before, "seed {seed}");
        }
        assert!(pairs.iter().all(|(buffer, model)| buffer == model), "seed {seed}");
    }
    refusals
}

#[test]
fn buffer_behaves_as_a_vec_under_every_allocator() {
    for seed in seeds(100) {
        with_each_allocator!(|allocator| {
            assert_eq!(run(seed, allocator), 0);
        });
    }
}

#[test]
fn allocator_that_fails_on_its_nth_call_changes_and_leaks_nothing() {
    let mut refusals = 0;
    for seed in seeds(20) {
        for nth in 0..12 {
            for failures in [1, 2, usize::MAX - nth] {
                let tracking = Tracking::new(Flaky::new(|call| (nth..nth + failures).contains(&call)));
                refusals += run(seed, &tracking);
                assert_eq!((tracking.live_allocations(), tracking.live_bytes()), (0, 0), "seed {seed}, call {nth}");
            }
        }
    }
    assert!(refusals > 0);
}
