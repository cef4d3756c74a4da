//! What the user says about a shader that its source does not.

use std::collections::BTreeMap;
use std::path::PathBuf;

/// How to read a `Source`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Files and folders in which to find the WGSL declarations that the source uses.
    pub imports: Vec<PathBuf>,
    /// WGSL's flags and constants, or SPIR-V's specialization constants, by name.
    pub defines: BTreeMap<String, Define>,
    /// The language that SPIR-V was compiled from, if the module's own word is not to be taken.
    pub language: Option<Language>,
}

/// The value of a define.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Define {
    /// On or off. One that is off counts as not defined.
    Flag(bool),
    /// A number, which also counts as defined.
    Number(i64),
}

/// A language that compiles to SPIR-V.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Its columns are SPIR-V's columns, as are WGSL's.
    Glsl,
    /// Its rows are SPIR-V's columns.
    Hlsl,
    /// As HLSL.
    Slang,
}
