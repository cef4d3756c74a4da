//! Compares a struct with a shader.

/// What generated code needs of this module.
pub(crate) mod private {}
