//! Typed chains of structs.

/// What generated code needs of this module.
pub(crate) mod private {}
