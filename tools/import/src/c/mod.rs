//! Types from C, C++, CUDA and OpenCL C.
//!
//! For each target, `select` chooses types of the translation unit, and `declare` turns them into items, with `types` for
//! each member's type and `plan` for where it lies. `merge` then joins the targets.

mod catalog;
mod declare;
mod defaults;
mod initializers;
mod kernels;
mod layout;
mod merge;
mod place;
mod plan;
mod read;
mod select;
mod show;
mod storage_units;
mod types;
mod unify;

pub(crate) use self::read::{read, show};
