//! Compares a Rust type with a shader's, in the compiler or in a test.

pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod explain;
pub(crate) mod mismatch;
