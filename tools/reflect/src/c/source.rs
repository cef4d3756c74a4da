//! A source file, and what the user asked of its compiler.

use std::ffi::OsString;
use std::path::PathBuf;

use super::language::Language;

/// A header or a kernel, and how to compile it.
///
/// Its methods take a target. `None` is the running one, with the compiler and flags of the `cc` crate's variables.
/// A Rust triple is laid out by clang, with stand-ins for the C library.
#[derive(Clone, Debug)]
pub struct Source {
    /// As in `#include "…"`: a path, or a name to search for.
    pub path: PathBuf,
    /// A flag that chooses a language may turn [`Language::C`] into another.
    pub language: Language,
    /// The program, in place of the default.
    pub compiler: Option<OsString>,
    /// Directories to search. Each must exist.
    pub include_dirs: Vec<PathBuf>,
    /// Macros, each with its value.
    pub defines: Vec<(String, String)>,
    /// Arguments for the compiler, spelled as for gcc.
    pub flags: Vec<OsString>,
    /// The root of a target's own headers, by Rust triple.
    pub sysroots: Vec<(String, PathBuf)>,
}

impl Source {
    /// A source with no options.
    pub fn new(path: impl Into<PathBuf>, language: Language) -> Self {
        Self {
            path: path.into(),
            language,
            compiler: None,
            include_dirs: Vec::new(),
            defines: Vec::new(),
            flags: Vec::new(),
            sysroots: Vec::new(),
        }
    }
}
