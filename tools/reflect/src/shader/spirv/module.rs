//! All that a SPIR-V module says to its host.

use std::collections::{BTreeSet, HashMap};
use std::ops::BitOr;
use std::sync::Arc;

use native_struct_names::Stages;
use spirv::Word;

use super::calls::Calls;
use super::descriptors::Descriptor;
use crate::shader::error::Error;
use crate::shader::not_found::no_workgroups;
use crate::shader::selection::{AddressSpace, Buffer, Slot};
use crate::shader::types::{Member, Type, TypeId, Types};
use crate::shader::values::Override;

#[derive(Debug, Default)]
pub(in crate::shader) struct Module {
    pub(super) types: Arc<Types>,
    pub(super) variables: Vec<Variable>,
    pub(super) entry_points: Vec<EntryPoint>,
    /// Each type that pointer arithmetic steps through, with the stride.
    pub(super) pointer_strides: Vec<(TypeId, usize)>,
    pub(super) descriptors: Vec<Descriptor>,
    /// Its specialization constants.
    pub(super) constants: Vec<Override>,
    /// By the function of each entry point.
    pub(super) workgroup_sizes: HashMap<Word, Result<[u32; 3], Error>>,
    pub(super) calls: Calls,
    /// The user or the module says what language it was compiled from.
    pub(super) has_language: bool,
}

/// A buffer.
#[derive(Debug)]
pub(super) struct Variable {
    pub(super) name: Option<String>,
    /// A block in a descriptor heap or in a shader record has none.
    pub(super) slot: Option<Slot>,
    /// The variable, or the block if it has none.
    pub(super) id: Word,
    pub(super) space: AddressSpace,
    pub(super) ty: TypeId,
    /// The type that the module declares, where `ty` is the one that its source did.
    pub(super) rewritten: Option<TypeId>,
}

/// A vertex entry point.
#[derive(Debug)]
pub(super) struct EntryPoint {
    pub(super) name: String,
    /// Shared, since entry points may share variables.
    pub(super) inputs: Vec<Arc<Member>>,
}

impl Module {
    pub(super) fn buffer(&self, variable: &Variable) -> Buffer {
        // naga and Slang put a struct without a name around a buffer's type.
        let shown = match self.types.get(variable.ty) {
            Type::Struct(block) if block.name.is_none() && block.members.len() == 1 => {
                Some(block.members[0].ty).filter(|ty| matches!(self.types.get(*ty), Type::Struct(_)))
            }
            _ => None,
        };
        let type_name = self.types.name(shown.unwrap_or(variable.ty));
        Buffer { name: variable.name.clone(), slot: variable.slot, space: variable.space, type_name }
    }

    /// The name of a buffer, or else of its block.
    pub(super) fn name_of(&self, buffer: &Variable) -> Option<String> {
        match self.types.get(buffer.ty) {
            Type::Struct(block) => buffer.name.clone().or_else(|| block.name.clone()),
            _ => buffer.name.clone(),
        }
    }

    pub(in crate::shader) fn push_constant_stages(&self, entry: Option<&str>, buffers: &[Buffer]) -> Stages {
        let (stages, chosen) =
            (self.calls.stages(entry), self.variables.iter().filter(|it| buffers.contains(&self.buffer(it))));
        let users = chosen.filter_map(|variable| stages.get(&variable.id).copied()).reduce(Stages::bitor);
        users.unwrap_or_else(|| self.calls.chosen(entry).map(|entry| entry.stage).fold(Stages::NONE, Stages::bitor))
    }

    /// One without an id cannot be set.
    pub(in crate::shader) fn overrides(&self) -> Vec<Override> {
        self.constants.iter().filter(|constant| constant.id.is_some()).cloned().collect()
    }

    pub(in crate::shader) fn workgroup_size(&self, name: &str) -> Result<[u32; 3], Error> {
        let found = self.calls.chosen(Some(name)).find_map(|entry| self.workgroup_sizes.get(&entry.function));
        let others = self.calls.chosen(None).filter(|entry| self.workgroup_sizes.contains_key(&entry.function));
        found.cloned().unwrap_or_else(|| Err(no_workgroups(name, others.map(|entry| &*entry.name))))
    }

    pub(in crate::shader) fn buffers(&self) -> Vec<Buffer> {
        self.variables.iter().map(|variable| self.buffer(variable)).collect()
    }

    pub(in crate::shader) fn struct_names(&self) -> Vec<String> {
        let structs = self.types.iter().filter_map(|(_, ty)| if let Type::Struct(ty) = ty { Some(ty) } else { None });
        let names: BTreeSet<_> = structs.filter_map(|ty| ty.name.as_ref()).collect();
        names.into_iter().cloned().collect()
    }

    pub(in crate::shader) fn vertex_entry_points(&self) -> Vec<String> {
        self.entry_points.iter().map(|entry| entry.name.clone()).collect()
    }
}
