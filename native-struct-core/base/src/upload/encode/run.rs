//! Runs a plan.
//!
//! The first steps of the outermost block, and of each loop in it, are unrolled here. Each is then a constant, which
//! the optimiser turns into plain loads and stores. What lies beyond, or deeper, is interpreted. A debug build inlines
//! none of it, and runs the same code.

use core::mem;

use super::direction::{Direction, FromGpu, ToGpu};
use super::plan::{Planned, Subject};
use super::step::{Action, Loop, Step, StepRange};
use crate::value::bytes::BytesError;
use crate::value::types::described::{Owned, Startable};

/// How many steps of the outermost block are unrolled, and how many of them at a time.
const UNROLLED_OUTERMOST: usize = 128;
const GROUP: usize = 16;
/// How many steps of a loop's body are unrolled.
const UNROLLED: usize = 32;

/// Writes the `S::SIZE` GPU bytes of a value, and leaves each of them initialised.
///
/// # Safety
///
/// `from` must hold a valid value of the type in `S::PLACED`, and `to` be writable for `S::SIZE` bytes, apart from it.
/// Neither need be aligned.
#[inline(always)]
pub(crate) unsafe fn encode<S: Subject>(from: *const u8, to: *mut u8) {
    // SAFETY: the caller vouches for both, and this direction only reads the value.
    let Ok(()) = unsafe { run::<S, ToGpu>(Places { rust: from.cast_mut(), gpu: to }) };
}

/// Reads the numbers of a value from its GPU bytes. Each is valid, even if this fails half-way, and nothing else changes.
///
/// # Safety
///
/// `from` must have `S::SIZE` initialised bytes, and `to` be writable for the type in `S::PLACED`, apart from them.
#[inline(always)]
pub(crate) unsafe fn decode_numbers<S: Subject>(from: *const u8, to: *mut u8) -> Result<(), BytesError> {
    // SAFETY: the caller vouches for both, and this direction only reads the GPU's bytes.
    unsafe { run::<S, FromGpu>(Places { rust: to, gpu: from.cast_mut() }) }
}

/// Makes a value from its GPU bytes. `to` then holds a valid one, or after a failure nothing that needs to be dropped.
///
/// # Safety
///
/// As for [`decode_numbers`], and the type in `S::PLACED` must be `T`.
#[inline(always)]
pub(crate) unsafe fn decode<S: Subject, T: Startable>(from: *const u8, to: *mut T) -> Result<(), BytesError> {
    // SAFETY: the caller vouches for both. Either the plan gives each field a valid value, or the value is valid before.
    unsafe {
        if const { !(Planned::<S>::PLAN.leaves_fields_out || T::__NEEDS_START) } {
            return decode_numbers::<S>(from, to.cast());
        }
        to.write_bytes(0, 1);
        let value = Owned::start::<T>(to);
        decode_numbers::<S>(from, to.cast())?;
        mem::forget(value);
    }
    Ok(())
}

/// Where a block starts on each side.
///
/// Each unsafe function below needs the places of its block or step to be as [`Direction::apply`] asks, and the steps
/// to be those of one plan. The builder keeps each step within its block on the GPU's side, and on Rust's the offsets
/// are the compiler's. So what holds for a block holds for each of its steps, and for each element of a loop.
#[derive(Clone, Copy)]
struct Places {
    rust: *mut u8,
    gpu: *mut u8,
}

impl Places {
    #[inline(always)]
    unsafe fn add(self, rust: usize, gpu: usize) -> Self {
        // SAFETY: see `Places`.
        unsafe { Self { rust: self.rust.add(rust), gpu: self.gpu.add(gpu) } }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
unsafe fn run<S: Subject, D: Direction>(at: Places) -> Result<(), D::Error> {
    macro_rules! groups {
        ($($group:literal)+) => {
            const { assert!([$($group),+].len() * GROUP == UNROLLED_OUTERMOST) };
            // A `const` condition, so that a group that is not needed is never compiled.
            $(if const { $group * GROUP < Planned::<S>::PLAN.outermost.len } {
                // SAFETY: see `Places`.
                unsafe { run_group::<S, D, { $group * GROUP }>(at)? };
            })+
        };
    }
    groups!(0 1 2 3 4 5 6 7);
    if const { UNROLLED_OUTERMOST < Planned::<S>::PLAN.outermost.len } {
        let plan = Planned::<S>::PLAN;
        let rest = StepRange { start: UNROLLED_OUTERMOST, len: plan.outermost.len - UNROLLED_OUTERMOST };
        // SAFETY: see `Places`.
        unsafe { interpret::<D>(&plan.steps, rest, at)? };
    }
    Ok(())
}

/// Runs up to `GROUP` steps of the outermost block, from the one at `START`.
#[cfg_attr(not(debug_assertions), inline(always))]
unsafe fn run_group<S: Subject, D: Direction, const START: usize>(at: Places) -> Result<(), D::Error> {
    let (steps, len) = const { (&Planned::<S>::PLAN.steps, Planned::<S>::PLAN.outermost.len) };
    macro_rules! steps {
        ($($index:literal)+) => {
            const { assert!([$($index),+].len() == GROUP) };
            $(if START + $index < len {
                // SAFETY: see `Places`.
                unsafe { run_outer_step::<D>(steps, &steps[START + $index], at)? };
            })+
        };
    }
    steps!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    Ok(())
}

#[cfg_attr(not(debug_assertions), inline(always))]
unsafe fn run_outer_step<D: Direction>(steps: &[Step], step: &Step, at: Places) -> Result<(), D::Error> {
    // SAFETY: see `Places`.
    unsafe {
        let at = at.add(step.rust, step.gpu);
        let Action::Repeat(Loop { count, rust_stride, gpu_stride, body }) = step.action else {
            return D::apply(&step.action, at.rust, at.gpu);
        };
        for index in 0..count {
            run_unrolled::<D>(steps, body, at.add(index * rust_stride, index * gpu_stride))?;
        }
    }
    Ok(())
}

#[cfg_attr(not(debug_assertions), inline(always))]
unsafe fn run_unrolled<D: Direction>(steps: &[Step], block: StepRange, at: Places) -> Result<(), D::Error> {
    macro_rules! steps {
        ($($index:literal)+) => {
            const { assert!([$($index),+].len() == UNROLLED) };
            $(if $index >= block.len {
                return Ok(());
            }
            // SAFETY: see `Places`.
            unsafe { run_step::<D>(steps, &steps[block.start + $index], at)? };)+
        };
    }
    steps!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
    // SAFETY: see `Places`.
    unsafe { interpret::<D>(steps, StepRange { start: block.start + UNROLLED, len: block.len - UNROLLED }, at) }
}

#[cfg_attr(not(debug_assertions), inline(always))]
unsafe fn run_step<D: Direction>(steps: &[Step], step: &Step, at: Places) -> Result<(), D::Error> {
    // SAFETY: see `Places`.
    unsafe {
        let at = at.add(step.rust, step.gpu);
        match &step.action {
            Action::Repeat(repeat) => interpret_loop::<D>(steps, repeat, at),
            action => D::apply(action, at.rust, at.gpu),
        }
    }
}

#[inline(never)]
unsafe fn interpret<D: Direction>(steps: &[Step], block: StepRange, at: Places) -> Result<(), D::Error> {
    // SAFETY: see `Places`.
    steps[block.start..][..block.len].iter().try_for_each(|step| unsafe { run_step::<D>(steps, step, at) })
}

#[inline(never)]
unsafe fn interpret_loop<D: Direction>(steps: &[Step], repeat: &Loop, at: Places) -> Result<(), D::Error> {
    (0..repeat.count).try_for_each(|index| {
        // SAFETY: see `Places`.
        unsafe { interpret::<D>(steps, repeat.body, at.add(index * repeat.rust_stride, index * repeat.gpu_stride)) }
    })
}
