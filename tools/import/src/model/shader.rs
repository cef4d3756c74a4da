//! What has the build check a struct against a shader.

use proc_macro2::Ident;

use crate::options::{ShaderFormat, ShaderSource};

/// A struct's `wgsl(…)` or `spirv(…)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ShaderAttribute {
    pub(crate) file: ShaderFile,
    pub(crate) choice: Choice,
    pub(crate) purpose: Purpose,
    /// The offset at which the push constants start.
    pub(crate) base: usize,
}

/// A shader, and how to read it. Paths are as the attribute takes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ShaderFile {
    pub(crate) format: ShaderFormat,
    pub(crate) path: String,
    pub(crate) imports: Vec<String>,
    pub(crate) flags: Vec<(Ident, bool)>,
    pub(crate) constants: Vec<(Ident, i64)>,
    pub(crate) source: Option<ShaderSource>,
}

/// Which part of the shader a struct stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The struct of its own `c_name`.
    OwnName,
    Variable(String),
    Binding {
        set: u32,
        binding: u32,
    },
    PushConstants,
    Entry(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// It is what was chosen.
    Whole,
    /// It is the element of the run-time array that ends what was chosen.
    Element,
    Vertex,
    /// A buffer holds it, and that buffer feeds vertex inputs too.
    HeldVertex,
}

/// What a shader says of one field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShaderMember {
    pub(crate) hint: Option<Hint>,
    /// It feeds a vertex input.
    pub(crate) is_input: bool,
    /// Its location, if counting on from the field before it gives another.
    pub(crate) location: Option<u32>,
}

/// What a plain array is, where it would be taken for something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Array,
    Matrix,
}
