//! What a pointer points to.

/// The target of a pointer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointee;
