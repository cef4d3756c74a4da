//! Numbers that a user or a generated file states, beside the compiler's.

pub mod advice;
pub(crate) mod attributes;
pub(crate) mod c_kind;
mod macros;
pub(crate) mod members;
pub(crate) mod numbers;
