//! Why a shader, or a part of it, cannot be read.

use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};

use super::options::OptionKey;

/// Why a shader, or a part of it, cannot be read. It displays as one line, without its `detail`.
#[derive(Clone, Debug)]
pub struct Error {
    /// What is to blame.
    pub kind: ErrorKind,
    /// The line that it is about, if there is one.
    pub place: Option<Place>,
    /// What is wrong, and what to do.
    pub message: String,
    /// Lines to show below it, such as the source or the choices that exist. It may be empty.
    pub detail: String,
    /// What could not be read.
    format: Option<Format>,
}

/// What an [`Error`] blames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The source itself is missing, damaged or in another format.
    Source,
    /// The selector finds nothing.
    NotFound,
    /// An import cannot be read, or a declaration that is needed is in none.
    Import,
    /// A flag or a constant that is needed was not given.
    Define,
    /// A name stands for several things.
    Ambiguous,
    /// A declaration that is needed is not valid.
    Syntax,
    /// The input is past a limit of the reader.
    Limit,
    /// Compilers disagree on the layout.
    Disputed,
    /// This option does not apply.
    Option(OptionKey),
}

/// A place in source text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file, unless the source was given as text.
    pub path: Option<PathBuf>,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Format {
    #[cfg(feature = "spirv")]
    Spirv,
    #[cfg(feature = "wgsl")]
    Wgsl,
}

impl Error {
    /// An error whose message is a whole sentence.
    pub(super) fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self { kind, place: None, message: message.to_string(), detail: String::new(), format: None }
    }

    pub(super) fn option(key: OptionKey, message: impl Display) -> Self {
        Self::new(ErrorKind::Option(key), message)
    }

    /// An error whose message follows "cannot read the WGSL".
    pub(super) fn unreadable(format: Format, kind: ErrorKind, message: impl Display) -> Self {
        Self { format: Some(format), ..Self::new(kind, message) }
    }

    #[cfg(feature = "wgsl")]
    pub(super) fn with_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub(super) fn with_detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    /// The line, and below it the detail.
    pub fn with_its_detail(&self) -> String {
        format!("{self}\n{}", self.detail).trim_end().into()
    }

    /// Names the file of an error that has no line.
    pub(super) fn in_file(mut self, path: Option<&Path>) -> Self {
        if let (None, Some(path)) = (&self.place, path) {
            self.message = format!("{}: {}", path.display(), self.message);
        }
        self
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.format {
            #[cfg(feature = "spirv")]
            Some(Format::Spirv) => f.write_str("cannot read the SPIR-V: ")?,
            #[cfg(feature = "wgsl")]
            Some(Format::Wgsl) => f.write_str("cannot read the WGSL: ")?,
            None => {}
        }
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}, ", path.display())?;
        }
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl std::error::Error for Error {}
