//! Vertex formats and layouts.

/// What generated code needs of this module.
pub(crate) mod private {}
