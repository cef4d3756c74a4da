//! Moves a value between Rust's layout and the GPU's, by a plan that the compiler works out from the descriptor.

mod builder;
mod copy;
mod direction;
mod plan;
mod run;
mod step;

pub(crate) use self::copy::prefetch_after;
pub(crate) use self::plan::{Planned, Subject};
pub(crate) use self::run::{decode, decode_numbers, encode};
