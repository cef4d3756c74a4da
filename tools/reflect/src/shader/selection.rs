//! What can be asked of a shader, and the answers.

use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;
use std::sync::Arc;

use super::types::{TypeId, Types};

/// Chooses what to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selector<'a> {
    /// The struct or block of this name, or else the buffer variable.
    Name(&'a str),
    /// The buffer in this slot.
    Slot(Slot),
    /// The inputs of the vertex entry point of this name, or of the only one.
    VertexInputs(Option<&'a str>),
}

/// Where the host binds a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// A uniform or storage buffer.
    Binding {
        /// The descriptor set, or WGSL's group.
        set: u32,
        /// The binding within it.
        binding: u32,
    },
    /// The push constants, or WGSL's immediates.
    PushConstants,
}

/// What a [`Selector`] chose.
#[derive(Clone, Debug)]
pub struct Selection {
    /// The types of the matches. SPIR-V's also include the rest of the module.
    pub types: Arc<Types>,
    /// At least one. There are several if SPIR-V holds a struct in several layouts, or buffers share a slot.
    pub matches: Vec<Match>,
    /// Every file that was read for it, the source's own first.
    pub files: Vec<PathBuf>,
    /// Sentences to show below a mismatch, such as that two compilers give a struct different sizes.
    pub notes: Vec<String>,
}

/// A chosen type, and how the shader uses it.
#[derive(Clone, Debug)]
pub struct Match {
    /// The type.
    pub ty: TypeId,
    /// The same bytes as a compiler rewrote them, with matrices split into columns. To match either is right.
    pub rewritten: Option<TypeId>,
    /// The buffers that hold it at any depth, in the order of the source.
    pub holders: Vec<Holder>,
    /// Each distinct stride at which the shader steps through values of it, in arrays or by pointer.
    pub strides: Vec<usize>,
    /// It is a struct of vertex inputs: each member has a location and no offset, and built-in inputs are left out.
    pub is_vertex_input: bool,
    /// It has a matrix, and nothing says which language the module was compiled from.
    pub may_be_transposed: bool,
}

/// A buffer that holds a chosen type.
#[derive(Clone, Debug)]
pub struct Holder {
    /// The buffer, equal to its entry in `Source::buffers`.
    pub buffer: Buffer,
    /// It holds nothing else: only the type, arrays of it, or structs of one member around those.
    pub holds_nothing_else: bool,
}

/// A variable that the host fills.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Buffer {
    /// The variable's name, if it has one.
    pub name: Option<String>,
    /// `None` if it has none, as in a descriptor heap, or if its numbers rest on a define or a constant that was not given.
    pub slot: Option<Slot>,
    /// What kind of buffer it is.
    pub space: AddressSpace,
    /// Its type in WGSL's notation.
    pub type_name: String,
}

/// What kind of buffer a variable is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AddressSpace {
    /// A uniform buffer.
    Uniform,
    /// A storage buffer.
    Storage,
    /// Push constants, or WGSL's immediates.
    PushConstants,
}

impl Buffer {
    /// The name that chooses it: the variable's, or else the block's.
    pub fn label(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.type_name)
    }
}

impl Match {
    pub(super) fn new(ty: TypeId) -> Self {
        Self {
            ty,
            rewritten: None,
            holders: Vec::new(),
            strides: Vec::new(),
            is_vertex_input: false,
            may_be_transposed: false,
        }
    }

    /// The slot of the first buffer that holds it.
    pub fn slot(&self) -> Option<Slot> {
        self.holders.first().and_then(|holder| holder.buffer.slot)
    }

    /// Whether it may be all of a uniform buffer. It may if no buffer holds it, as in a file of declarations.
    pub(super) fn is_whole_uniform(&self) -> bool {
        let is_uniform = |holder: &Holder| holder.holds_nothing_else && holder.buffer.space == AddressSpace::Uniform;
        self.holders.is_empty() || self.holders.iter().any(is_uniform)
    }
}

impl Display for Selector<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "`{name}`"),
            Self::Slot(slot) => slot.fmt(f),
            Self::VertexInputs(Some(entry)) => write!(f, "the inputs of `{entry}`"),
            Self::VertexInputs(None) => f.write_str("the vertex inputs"),
        }
    }
}

impl Display for Slot {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Binding { set, binding } => write!(f, "set {set}, binding {binding}"),
            Self::PushConstants => f.write_str("push constants"),
        }
    }
}

/// As in "set 0, binding 1: `light: Light`".
impl Display for Buffer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.slot {
            Some(slot) => write!(f, "{slot}: `")?,
            None => f.write_str("an unknown binding: `")?,
        }
        if let Some(name) = &self.name {
            write!(f, "{name}: ")?;
        }
        write!(f, "{}`", self.type_name)
    }
}
