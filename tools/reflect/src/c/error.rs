//! Why a source could not be read.

use std::{env, fmt, io};

/// Why a source could not be read.
#[derive(Clone, Debug)]
pub struct Error {
    /// One line.
    pub title: String,
    /// The fix, or the compiler's output. It may be empty.
    pub detail: String,
    /// Whether the compiler ran, and refused the source.
    pub is_in_source: bool,
}

impl Error {
    pub(super) fn new(title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { title: title.into(), detail: detail.into(), is_in_source: false }
    }

    pub(super) fn scratch(error: io::Error) -> Self {
        Self::new(format!("cannot write a temporary file in `{}`", env::temp_dir().display()), error.to_string())
    }

    pub(super) fn unreadable(reason: impl fmt::Display) -> Self {
        Self::new(
            format!("cannot read the C compiler's debug information: {reason}"),
            "This needs gcc or clang, writing DWARF into the object file.",
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title)?;
        if !self.detail.is_empty() {
            write!(f, "\n\n{}", self.detail.trim_end())?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
