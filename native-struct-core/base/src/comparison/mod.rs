//! Compares a Rust type with a shader's, in the compiler or in a test.

mod check;
pub(crate) mod compare;
pub(crate) mod explain;
pub(crate) mod mismatch;

/// What generated code needs of this module.
pub(crate) mod private {
    pub use super::check::{check_shader, placing_blocks};
}
