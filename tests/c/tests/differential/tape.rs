//! The numbers that fill a value or were read from it, in the order of its fields.

use std::ffi::c_void;
use std::ops::{Shl, Shr};
use std::{array, ptr};

use fastrand::Rng;

use crate::twins::MAX_LEAVES;

/// C's `struct tape`.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct Tape {
    /// Decides which member of each union is in use.
    pick: u64,
    len: usize,
    numbers: [u64; MAX_LEAVES],
}

impl Tape {
    pub(crate) fn random(rng: &mut Rng) -> Self {
        Self { pick: rng.u64(..), len: 0, numbers: array::from_fn(|_| rng.u64(..)) }
    }

    /// The numbers that were taken or recorded so far.
    pub(crate) fn used(&self) -> &[u64] {
        &self.numbers[..self.len]
    }

    fn next(&mut self) -> &mut u64 {
        self.len += 1;
        &mut self.numbers[self.len - 1]
    }
}

/// Which member is in use in the union with this index.
pub(crate) fn picked_member(tape: &Tape, record: u64, members: u64) -> u64 {
    (tape.pick >> (record % 32)) % members
}

/// A type that goes to and from a tape as its C twin does.
pub(crate) trait Value {
    fn make(tape: &mut Tape) -> Self;

    /// # Safety
    ///
    /// In each union inside `self`, the member that `tape` picks must have been written.
    unsafe fn record(&self, tape: &mut Tape);
}

macro_rules! scalars {
    ($($($ty:ty),+: $make:expr, $record:expr;)+) => {$($(
        impl Value for $ty {
            fn make(tape: &mut Tape) -> Self {
                const MAKE: fn(u64) -> $ty = $make;
                MAKE(*tape.next())
            }

            unsafe fn record(&self, tape: &mut Tape) {
                const RECORD: fn($ty) -> u64 = $record;
                *tape.next() = RECORD(*self);
            }
        }
    )+)+};
}

scalars! {
    u8, i8, u16, i16, u32, i32, u64, i64, usize: |number| number as _, |value| value as _;
    f32, f64: |number| (number as i16).into(), |value| value as i64 as u64;
    bool: |number| number & 1 == 1, u64::from;
    *mut c_void: |number| ptr::without_provenance_mut(number as usize), |value| value.addr() as u64;
}

impl<T: Value, const N: usize> Value for [T; N] {
    fn make(tape: &mut Tape) -> Self {
        array::from_fn(|_| T::make(tape))
    }

    unsafe fn record(&self, tape: &mut Tape) {
        // SAFETY: the caller vouches for each element.
        self.iter().for_each(|element| unsafe { element.record(tape) });
    }
}

/// What is left of `value` in a bitfield of this width, which gcc works out by itself.
pub(crate) fn narrow<T: Shl<usize, Output = T> + Shr<usize, Output = T>>(value: T, width: usize) -> T {
    let spare = size_of::<T>() * 8 - width;
    value << spare >> spare
}
