//! The steps of a copy plan.

use crate::model::placement::extent::{product, sum};

/// One thing to do, at an offset on each side. In a loop's body, offsets count from the start of the element.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) rust: usize,
    pub(super) gpu: usize,
    pub(super) action: Action,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// So many bytes are the same on both sides, and any value of them is valid.
    Copy(usize),
    /// Twelve bytes as for `Copy`, then four zeros on the GPU's side. On Rust's, the next step's numbers follow.
    CopyThreeOfFour,
    /// So many bytes on the GPU's side belong to no field.
    Zero(usize),
    /// A `bool`, which is one byte on the GPU too.
    Bool8,
    /// A `bool`, which is four bytes on the GPU.
    Bool32,
    /// A Rust enum of four bytes.
    Enum {
        name: &'static str,
        values: &'static [u32],
    },
    Repeat(Loop),
}

/// The elements of an array. The steps of one cover its whole stride on the GPU's side.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    pub(super) count: usize,
    pub(super) rust_stride: usize,
    pub(super) gpu_stride: usize,
    pub(super) body: StepRange,
}

/// Neighbouring steps of a plan, in the order of their GPU offsets.
#[derive(Clone, Copy)]
pub(super) struct StepRange {
    pub(super) start: usize,
    pub(super) len: usize,
}

impl StepRange {
    pub(super) const EMPTY: Self = Self { start: 0, len: 0 };
}

impl Step {
    pub(super) const NOTHING: Self = Self { rust: 0, gpu: 0, action: Action::Zero(0) };

    /// The end of what it writes on the GPU's side.
    #[inline]
    pub(super) const fn gpu_end(&self) -> usize {
        let size = match self.action {
            Action::Copy(size) | Action::Zero(size) => size,
            Action::CopyThreeOfFour => 16,
            Action::Bool8 => 1,
            Action::Bool32 | Action::Enum { .. } => 4,
            Action::Repeat(repeat) => product(repeat.count, repeat.gpu_stride),
        };
        sum(self.gpu, size)
    }
}
