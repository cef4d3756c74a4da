//! A shader's types as constant data, and the comparison with them.

/// What generated code needs of this module.
pub(crate) mod private {}
