//! Finds the struct or block that a check is about.

use core::fmt;
use std::collections::{BTreeSet, HashMap};
use std::format;
use std::string::String;
use std::vec::Vec;

use super::compare::Part;
use super::describe::Named;
use super::model::{Module, Slot, Type, TypeId};
use crate::verify::Report;

/// Chooses a struct or block in a [`Shader`](super::Shader). A string converts to `Name`.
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
}

impl<'a, S: AsRef<str> + ?Sized> From<&'a S> for Selector<'a> {
    fn from(name: &'a S) -> Self {
        Self::Name(name.as_ref())
    }
}

impl From<Slot> for Selector<'_> {
    fn from(slot: Slot) -> Self {
        match slot {
            Slot::Binding { set, binding } => Self::Binding { set, binding },
            Slot::PushConstants => Self::PushConstants,
        }
    }
}

impl fmt::Display for Selector<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "`{name}`"),
            Self::Binding { set, binding } => write!(f, "set {set}, binding {binding}"),
            Self::PushConstants => f.write_str("push constants"),
        }
    }
}

/// A chosen type, and a buffer that holds it.
pub(super) struct Found {
    pub(super) ty: TypeId,
    slot: Option<Slot>,
}

impl Found {
    pub(super) fn title(&self, module: &Module, part: Part) -> String {
        let element = if part == Part::Element { "the elements of " } else { "" };
        let place = self.slot.map(|slot| format!(" ({})", Selector::from(slot))).unwrap_or_default();
        format!("{element}the shader's `{}`{place}", Named(module, self.ty))
    }
}

impl Selector<'_> {
    /// Every type that this chooses. There is at least one.
    pub(super) fn find(self, module: &Module) -> Result<Vec<Found>, Report> {
        let mut found = Vec::new();
        if let Self::Name(name) = self {
            let slots = slots(module);
            let named = struct_names(module).filter(|(_, other)| *other == name);
            found.extend(named.map(|(ty, _)| Found { ty, slot: slots.get(&ty).copied() }));
        }
        if found.is_empty() {
            let chosen = module.buffers.iter().filter(|buffer| {
                self == buffer.slot.into() || buffer.name.as_deref().is_some_and(|name| self == Selector::Name(name))
            });
            found.extend(chosen.map(|buffer| Found { ty: buffer.ty, slot: Some(buffer.slot) }));
        }
        if found.is_empty() { Err(self.not_found(module)) } else { Ok(found) }
    }

    fn not_found(self, module: &Module) -> Report {
        let title = match self {
            Self::Name(_) => format!("the shader has no struct, block or buffer named {self}"),
            Self::Binding { .. } => format!("the shader has no buffer at {self}"),
            Self::PushConstants => "the shader has no push constants".into(),
        };
        let names: BTreeSet<_> = struct_names(module).map(|(_, name)| format!("`{name}`")).collect();
        let mut detail = if names.is_empty() {
            "It names no struct that has a layout: choose a buffer with `Selector::Binding`.".into()
        } else {
            format!("Its structs and blocks: {}", Vec::from_iter(names).join(", "))
        };
        for buffer in &module.buffers {
            let name = buffer.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
            detail += &format!("\nIn {}: `{name}{}`", Selector::from(buffer.slot), Named(module, buffer.ty));
        }
        if module.buffers.is_empty() {
            detail += "\nIt has no buffers. A compiler may drop those that the code does not use.";
        }
        Report::failure(title, detail)
    }
}

fn struct_names(module: &Module) -> impl Iterator<Item = (TypeId, &str)> {
    let structs = module.types().filter_map(|(id, ty)| if let Type::Struct(ty) = ty { Some((id, ty)) } else { None });
    structs.flat_map(|(id, ty)| ty.name.iter().chain(&ty.compiled_name).map(move |name| (id, name.as_str())))
}

/// For each type that is in a buffer, one such buffer.
fn slots(module: &Module) -> HashMap<TypeId, Slot> {
    let mut slots: HashMap<_, _> = module.buffers.iter().rev().map(|buffer| (buffer.ty, buffer.slot)).collect();
    for (id, ty) in module.types().rev() {
        if let Some(slot) = slots.get(&id).copied() {
            for part in ty.parts() {
                slots.entry(part).or_insert(slot);
            }
        }
    }
    slots
}
