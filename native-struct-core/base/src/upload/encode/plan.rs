//! Gives each encoded type its plan, as a constant.

use core::marker::PhantomData;

use super::builder::{Plan, build};
use super::step::{Action, Step};
use crate::model::placement::Placed;

/// Something to encode.
pub(crate) trait Subject {
    /// Evaluating it fails the build, with the reason, if the value cannot be encoded.
    const PLACED: Placed;
    /// The GPU bytes of one value.
    const SIZE: usize;
    /// It is part of a plain struct, which uploads its padding fields too.
    const KEEPS_PADDING: bool = false;
}

pub(crate) struct Planned<S>(PhantomData<S>);

impl<S: Subject> Planned<S> {
    /// A constant cannot size an array by a type parameter, so the plan takes the first of three sizes that it fits.
    pub(super) const PLAN: &'static Plan = match build::<64>(S::PLACED, S::SIZE, S::KEEPS_PADDING) {
        Some(plan) => &{ plan },
        None => match build::<1024>(S::PLACED, S::SIZE, S::KEEPS_PADDING) {
            Some(plan) => &{ plan },
            None => match build::<16_384>(S::PLACED, S::SIZE, S::KEEPS_PADDING) {
                Some(plan) => &{ plan },
                None => panic!("the struct takes over 16,384 steps to encode: gather alike fields in arrays"),
            },
        },
    };

    /// Whether the GPU's bytes are just the first `SIZE` of Rust's.
    pub(crate) const IS_VERBATIM: bool = {
        let (mut index, mut covered) = (0, 0);
        while index < Self::PLAN.outermost.len {
            let step = Self::PLAN.steps[index];
            let Step { rust, gpu, action: Action::Copy(_) | Action::Bool8 | Action::Enum { .. } } = step else { break };
            if rust != covered || gpu != covered {
                break;
            }
            (index, covered) = (index + 1, step.gpu_end());
        }
        covered == S::SIZE
    };
}
