//! The checks that run in the compiler, and the words of their errors.

pub(crate) mod assertions;
#[cfg(feature = "comparison")]
pub(crate) mod comparison;
mod depth;
pub(crate) mod encoding;
mod readings;
pub(crate) mod rules;
pub(crate) mod shortcut;
#[cfg_attr(not(feature = "comparison"), allow(dead_code, reason = "parts serve only the comparison"))]
mod spelling;
