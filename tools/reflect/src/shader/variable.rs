//! The variables that a shader binds, and what its entry points do with them.

use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;

use native_struct_names::Stages;
use native_struct_names::resource::{Resource, Samples};

use super::error::Error;
use super::selection::{Selection, Slot};
use super::types::Length;

/// Which variables to read.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    /// `None` for every group.
    pub(super) group: Option<u32>,
    /// Whether a variable of this name and binding is read even though the shader can do without it.
    pub(super) has_field: &'a dyn Fn(&str, u32) -> bool,
}

/// What a shader binds.
#[derive(Debug, Default)]
pub(super) struct Variables {
    pub(super) wanted: Vec<Variable>,
    /// The name and the group of each variable in another group.
    pub(super) elsewhere: Vec<(String, u32)>,
    pub(super) files: Vec<PathBuf>,
}

/// A variable that has a binding.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Its name, or else that of its block. It is empty in a module that was stripped.
    pub name: String,
    /// The descriptor set, or WGSL's group.
    pub group: u32,
    /// Its number in the group.
    pub binding: u32,
    /// What it is, or the name of a kind that we lack. A float texture is filterable if it is sampled.
    pub resource: Result<Resource, String>,
    /// How many descriptors it has, if it is an array of them.
    pub count: Option<Length>,
    /// The stages that use it.
    pub reach: Reach,
    /// What it holds, if it is a buffer.
    pub contents: Option<Selection>,
    /// The bindings of the samplers in its group that sample it.
    pub samplers: Vec<u32>,
}

/// The stages whose entry points reach a variable.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// Those that are seen to.
    pub seen: Stages,
    /// Those, and the stages that may.
    pub possible: Stages,
    /// Why there may be more uses than were seen.
    pub doubt: Option<Error>,
    /// An entry point runs code that was not read at all.
    pub(super) is_hidden: bool,
}

impl Variable {
    /// Where it is bound.
    pub fn slot(&self) -> Slot {
        Slot::Binding { set: self.group, binding: self.binding }
    }

    /// Whether a field needs no `visibility` for it: its stages are known, and so is whether it is sampled.
    pub fn is_known(&self) -> bool {
        self.reach.seen != Stages::NONE && self.reach.seen == self.reach.possible && !self.may_be_sampled_unseen()
    }

    /// Whether it is a float texture that only code which was not read may sample.
    pub(super) fn may_be_sampled_unseen(&self) -> bool {
        self.reach.is_hidden && self.resource.as_ref().is_ok_and(|resource| filterable(*resource) != *resource)
    }
}

/// What a resource is once it is sampled. That changes only a float texture.
pub(super) fn filterable(mut resource: Resource) -> Resource {
    if let Resource::Texture { samples: samples @ Samples::Float, is_multisampled: false, .. } = &mut resource {
        *samples = Samples::FilterableFloat;
    }
    resource
}

/// As in "`albedo` (set 0, binding 1)".
impl Display for Variable {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.name.is_empty() { self.slot().fmt(f) } else { write!(f, "`{}` ({})", self.name, self.slot()) }
    }
}

/// A resource in full, as in "a texture (D2, Float)".
pub fn describe_resource(resource: Resource) -> String {
    let details = match resource {
        Resource::Texture { dimension, samples, is_multisampled } => {
            format!("{dimension:?}, {samples:?}{}", if is_multisampled { ", multisampled" } else { "" })
        }
        Resource::StorageTexture { dimension, access, format: Some(format) } => {
            format!("{dimension:?}, {format:?}, {access:?}")
        }
        Resource::StorageTexture { dimension, access, format: None } => format!("{dimension:?}, {access:?}"),
        Resource::AccelerationStructure { returns_vertices: true } => "with `vertex_return`".into(),
        _ => return resource.noun().into(),
    };
    format!("{} ({details})", resource.noun())
}
