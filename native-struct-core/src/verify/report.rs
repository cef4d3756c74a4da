//! The error of every check.

use core::error::Error;
use core::fmt;
use std::string::String;
use std::vec::Vec;

/// Everything that a check found wrong, or why it could not run.
///
/// `Debug` prints the same as `Display`, so that `unwrap` and `?` in a test show it readably.
#[derive(Clone, PartialEq, Eq)]
pub struct Report {
    sections: Vec<Section>,
}

/// What is wrong with one type, or with the check itself.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Section {
    pub(super) title: String,
    /// One line for each mismatch.
    pub(super) mismatches: Vec<String>,
    /// Text to print below as it is, such as a table or a compiler's output. It may be empty.
    pub(super) detail: String,
}

impl Report {
    /// Passes if there are no sections.
    pub(super) fn from_sections(sections: impl IntoIterator<Item = Section>) -> Result<(), Self> {
        let sections = Vec::from_iter(sections);
        if sections.is_empty() { Ok(()) } else { Err(Self { sections }) }
    }

    /// Passes if there are no mismatches.
    #[cfg(any(feature = "verify-spirv", feature = "verify-wgsl"))]
    pub(super) fn from_mismatches(title: String, mismatches: Vec<String>) -> Result<(), Self> {
        Self::from_sections((!mismatches.is_empty()).then(|| Section::without_detail(title, mismatches)))
    }

    /// The report of a check that could not run.
    pub(super) fn failure(title: String, detail: String) -> Self {
        Self { sections: std::vec![Section { title, mismatches: Vec::new(), detail }] }
    }

    /// One line for each mismatch. There are none if the check could not run.
    pub fn mismatches(&self) -> impl Iterator<Item = &str> {
        self.sections.iter().flat_map(|section| &section.mismatches).map(String::as_str)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Section { title, mismatches, detail }) in self.sections.iter().enumerate() {
            write!(f, "{}{title}", if index == 0 { "" } else { "\n\n" })?;
            mismatches.iter().try_for_each(|mismatch| write!(f, "\n  - {mismatch}"))?;
            if !detail.is_empty() {
                write!(f, "\n\n{}", detail.trim_end())?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for Report {}

impl Section {
    pub(super) fn without_detail(title: String, mismatches: Vec<String>) -> Self {
        Self { title, mismatches, detail: String::new() }
    }
}

#[cfg(feature = "verify-c")]
impl Report {
    /// The report of a source that could not be read. A `From` would put the reflect crate in our API.
    pub(super) fn unread(error: native_struct_reflect::c::Error) -> Self {
        Self::failure(error.title, error.detail)
    }
}
