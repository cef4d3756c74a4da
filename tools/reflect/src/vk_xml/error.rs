//! Why a registry cannot be read, or lacks what was asked of it.

use std::fmt::{self, Display};
use std::num::ParseIntError;

pub(super) type Result<T> = std::result::Result<T, Error>;

/// A problem with a registry, with the place where it lies.
#[derive(Debug)]
pub struct Error(String);

impl Error {
    pub(super) fn new(problem: impl Display) -> Self {
        Self(problem.to_string())
    }

    /// Puts where it happened, or what it means, before the problem.
    pub(super) fn context(self, context: impl Display) -> Self {
        Self(format!("{context}: {}", self.0))
    }
}

impl From<ParseIntError> for Error {
    fn from(error: ParseIntError) -> Self {
        Self::new(error)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
