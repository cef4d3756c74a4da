//! What a test can say about a shader.

use core::fmt;

use native_struct_reflect::shader as reflect;

/// Chooses what to check in a [`Shader`](super::Shader). A string converts to `Name`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selector<'a> {
    /// The struct or block of this name, or else the buffer variable.
    Name(&'a str),
    /// The uniform or storage buffer at this place. It needs no names in the module.
    Binding {
        /// The descriptor set, or WGSL's group.
        set: u32,
        /// The binding within it.
        binding: u32,
    },
    /// The push constants, or WGSL's immediates.
    PushConstants,
    /// The inputs of the vertex entry point of this name, of which a `vertex` struct feeds some.
    Entry(&'a str),
}

impl<'a, S: AsRef<str> + ?Sized> From<&'a S> for Selector<'a> {
    fn from(name: &'a S) -> Self {
        Self::Name(name.as_ref())
    }
}

impl<'a> Selector<'a> {
    pub(super) fn for_reader(self) -> reflect::Selector<'a> {
        match self {
            Self::Name(name) => reflect::Selector::Name(name),
            Self::Binding { set, binding } => reflect::Selector::Slot(reflect::Slot::Binding { set, binding }),
            Self::PushConstants => reflect::Selector::Slot(reflect::Slot::PushConstants),
            Self::Entry(name) => reflect::Selector::VertexInputs(Some(name)),
        }
    }
}

impl fmt::Display for Selector<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.for_reader().fmt(f)
    }
}

/// The language that a SPIR-V module was compiled from, which says what its rows and columns are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SourceLanguage {
    /// GLSL, whichever compiler read it.
    Glsl,
    /// HLSL.
    Hlsl,
    /// Slang.
    Slang,
}

impl SourceLanguage {
    pub(super) fn for_reader(self) -> reflect::Language {
        match self {
            Self::Glsl => reflect::Language::Glsl,
            Self::Hlsl => reflect::Language::Hlsl,
            Self::Slang => reflect::Language::Slang,
        }
    }
}
