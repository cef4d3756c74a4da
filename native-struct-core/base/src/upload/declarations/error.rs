//! Why a struct cannot be declared.

use alloc::string::String;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt;

/// Each field that the shader's language cannot express, with what to change.
///
/// `Debug` prints the same as `Display`, so that `unwrap` shows it readably.
#[derive(Clone, PartialEq, Eq)]
pub struct DeclarationError {
    pub(super) language: &'static str,
    pub(super) problems: Vec<String>,
}

impl fmt::Display for DeclarationError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot declare these structs in {}", self.language)?;
        self.problems.iter().try_for_each(|problem| write!(f, "\n  - {problem}"))
    }
}

impl fmt::Debug for DeclarationError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for DeclarationError {}
