//! What the user says about a shader that its source does not.
//!
//! An option is a field of [`Options`]. A reader or `request` obeys it, or refuses it by its [`OptionKey`].

use std::collections::BTreeMap;
use std::path::PathBuf;

/// How to read a `Source`, and how to compare with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Files and folders in which to find the WGSL declarations that the source uses.
    pub imports: Vec<PathBuf>,
    /// WGSL's flags and constants, or SPIR-V's specialization constants, by name or by id.
    pub defines: BTreeMap<String, Define>,
    /// The language that SPIR-V was compiled from, if the module's own word is not to be taken.
    pub language: Option<Language>,
    /// The entry point whose buffer is meant, where several buffers share a slot.
    pub entry: Option<String>,
    /// The offset in the block at which the Rust type's bytes start.
    pub base: Option<usize>,
    /// The Rust type is the element of the run-time array that ends the block.
    pub is_element: bool,
    /// The Rust type may have fields that this shader does not declare.
    pub is_partial: bool,
    /// The size of a uniform must be a multiple of 16.
    pub is_webgl2: bool,
}

/// An option or a selector, as the attributes name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum OptionKey {
    Name,
    Binding,
    PushConstants,
    Entry,
    Element,
    Imports,
    Defines,
    Partial,
    Base,
    Source,
    Webgl2,
    Overrides,
    Prefix,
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
