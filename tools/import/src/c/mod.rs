//! Types from C, C++, CUDA and OpenCL C.
//!
//! For each target, `select` chooses types of the compiler's unit, and `declare` turns them into items, with `types` for
//! each member's type and `place` for where it lies. `merge` then joins the targets.

mod catalog;
mod declare;
mod merge;
mod place;
mod read;
mod select;
mod show;
mod slot;
mod types;
mod unify;
mod words;

pub(crate) use self::read::{read, show};
