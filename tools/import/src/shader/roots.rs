//! Chooses the structs that the host fills: those in buffers, and vertex inputs.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;

use native_struct_reflect::shader::{
    Block, Buffer, Error, Length, Member, Selector, Slot, Struct, Type, TypeId, Types, Usage,
};

use super::input::{Contents, Input};
use crate::error::Result;
use crate::filter::Filter;
use crate::model::{Choice, Purpose};
use crate::options::ShaderFormat;

/// A struct that is wanted for its own sake.
pub(super) struct Root {
    /// Its name in the shader, or one that is made for it.
    pub(super) name: String,
    pub(super) types: Arc<Types>,
    pub(super) block: Struct,
    /// The stride of the shader's arrays of it, if it has any.
    pub(super) stride: Option<usize>,
    /// Where it starts, if it is push constants.
    pub(super) base: usize,
    /// How an attribute reaches it where its name does not.
    pub(super) route: Option<(Choice, Purpose)>,
    /// The buffer that holds it, if it was found through one.
    pub(super) buffer: Option<Buffer>,
}

/// A buffer, a struct or an entry point that could not be read.
pub(super) struct Failure {
    pub(super) name: String,
    pub(super) reason: String,
}

#[derive(Default)]
pub(super) struct Roots {
    pub(super) found: Vec<Root>,
    pub(super) failed: Vec<Failure>,
    /// The inputs of each struct that is a buffer's and a vertex, by its name.
    pub(super) held_vertices: HashMap<String, Vec<Member>>,
}

impl Roots {
    pub(super) fn choose(input: &Input, filter: &Filter) -> Result<Self> {
        let Contents { buffers, vertex_entry_points, struct_names } = input.contents()?;
        let mut roots = Self::default();
        for buffer in &buffers {
            roots.add_buffer(input, buffer);
        }
        for entry in &vertex_entry_points {
            if let Err(error) = roots.add_entry_point(input, entry) {
                roots.fail(entry, error);
            }
        }
        if !filter.is_empty() {
            return roots.filtered(input, filter, struct_names);
        }

        roots.add_address_targets(input);
        if roots.found.is_empty() && roots.failed.is_empty() {
            // A file of declarations does not say which are for buffers. Those of locations may be outputs.
            for name in &struct_names {
                roots.add_named(input, name);
            }
            roots.found.retain(|root| !root.is_vertex());
        }
        Ok(roots)
    }

    /// The roots that match, and any other struct that does.
    fn filtered(self, input: &Input, filter: &Filter, mut names: Vec<String>) -> Result<Self> {
        names.extend(self.found.iter().map(|root| root.name.clone()));
        if input.format == ShaderFormat::Wgsl {
            // A buffer may hold a struct from a file that the shader itself does not import.
            for (_, ty) in self.found.iter().flat_map(|root| root.types.iter()) {
                if let Type::Struct(Struct { name: Some(name), .. }) = ty {
                    names.push(name.clone());
                }
            }
        }
        names.sort();
        names.dedup();
        filter.check(&names)?;

        let found: Vec<_> = self.found.into_iter().filter(|root| filter.matches(&root.name)).collect();
        names.retain(|name| filter.matches(name) && found.iter().all(|root| root.name != *name));
        let mut roots = Self { found, failed: Vec::new(), held_vertices: self.held_vertices };
        for name in &names {
            roots.add_named(input, name);
        }
        Ok(roots)
    }

    fn fail(&mut self, name: impl Display, reason: impl Display) {
        self.failed.push(Failure { name: name.to_string(), reason: reason.to_string() });
    }

    fn add_named(&mut self, input: &Input, name: &str) {
        match input.blocks(Selector::Name(name)) {
            Ok(blocks) => self.found.extend(Root::named(name, &blocks)),
            Err(error) => self.fail(name, error),
        }
    }

    /// The host also fills what buffer references point to. Only SPIR-V has them, and its types are the whole module's.
    fn add_address_targets(&mut self, input: &Input) {
        let Some(types) = self.found.first().map(|root| Arc::clone(&root.types)) else { return };
        for (_, ty) in types.iter() {
            if let Type::Address(Some(target)) = ty
                && let Type::Struct(Struct { name: Some(name), .. }) = types.get(*target)
            {
                self.add_named(input, name);
            }
        }
    }

    /// Adds the structs of a buffer, even if no pattern chose them.
    pub(super) fn add_buffer(&mut self, input: &Input, buffer: &Buffer) {
        let label = buffer.label();
        // In WGSL a group may rest on a define, and in SPIR-V a variable may have no name, or a struct's.
        let (selector, choice) = match buffer.slot.filter(|_| input.format == ShaderFormat::Spirv) {
            Some(slot @ Slot::Binding { set, binding }) => (Selector::Slot(slot), Choice::Binding { set, binding }),
            Some(slot @ Slot::PushConstants) => (Selector::Slot(slot), Choice::PushConstants),
            None => (Selector::Name(label), Choice::Variable(label.into())),
        };
        let blocks = match input.blocks(selector) {
            Ok(blocks) => blocks,
            Err(error) => return self.fail(label, error),
        };
        for Block { types, ty, base, covered, .. } in &blocks {
            let (ty, purpose, stride) = innermost(types, *ty);
            let Type::Struct(block) = types.get(ty) else { continue };
            let Some(name) = block.name.clone() else {
                let reason = "the module has no names: compile it with debug information, as without `-g0`";
                return self.fail(selector, reason);
            };
            let route = purpose.filter(|_| blocks.len() == 1).map(|purpose| (choice.clone(), purpose));
            let (types, block, buffer) = (Arc::clone(types), block.clone(), covered.first().cloned());
            self.found.push(Root { name, types, block, stride, base: *base, route, buffer });
        }
    }

    /// Each struct among the parameters is a vertex, and the other inputs together are one more.
    fn add_entry_point(&mut self, input: &Input, entry: &str) -> std::result::Result<(), Error> {
        let Block { types, ty, .. } = input.blocks(Selector::VertexInputs(Some(entry)))?.remove(0);
        let Type::Struct(inputs) = types.get(ty) else { return Ok(()) };
        let mut members = inputs.members.clone();
        for name in input.parameter_structs(entry)? {
            let named = input.vertex_blocks(&name).map(|blocks| Root::named(&name, &blocks)).unwrap_or_default();
            let own = match <[Root; 2]>::try_from(named) {
                // A built-in input has bytes in the buffer, and no attribute could skip them.
                Ok([held, inputs]) if held.block.members.len() == inputs.block.members.len() => {
                    self.held_vertices.insert(name, inputs.block.members.clone());
                    inputs.block.members
                }
                Ok(_) => {
                    let reason = "it is a buffer's struct with a built-in input: make that a parameter of its own";
                    self.fail(format!("{name} as a vertex"), reason);
                    return Ok(());
                }
                // One that has only built-in inputs is no vertex.
                Err(named) => {
                    let Some(root) = named.into_iter().find(Root::is_vertex) else { continue };
                    let own = root.block.members.clone();
                    self.found.push(root);
                    own
                }
            };
            members.retain(|member| own.iter().all(|own| own.location != member.location));
        }
        if !members.is_empty() {
            self.found.push(Root {
                name: format!("{entry}_input"),
                types,
                block: Struct::unnamed(members),
                stride: None,
                base: 0,
                route: Some((Choice::Entry(entry.into()), Purpose::Vertex)),
                buffer: None,
            });
        }
        Ok(())
    }
}

impl Root {
    /// One for each layout that the shader gives the struct of this name.
    pub(super) fn named(name: &str, blocks: &[Block]) -> Vec<Self> {
        let root = |found: &Block| {
            let Type::Struct(block) = found.types.get(found.ty) else { return None };
            let (types, stride) = (Arc::clone(&found.types), found.strides.first().copied());
            let route = (found.usage == Usage::AllInputs).then_some((Choice::OwnName, Purpose::Vertex));
            Some(Self { name: name.into(), types, block: block.clone(), stride, base: found.base, route, buffer: None })
        };
        blocks.iter().filter_map(root).collect()
    }

    pub(super) fn is_vertex(&self) -> bool {
        matches!(self.route, Some((_, Purpose::Vertex)))
    }
}

/// What is inside a buffer's arrays and its compiler's blocks, whether an attribute can say so, and its stride.
fn innermost(types: &Types, mut ty: TypeId) -> (TypeId, Option<Purpose>, Option<usize>) {
    let (mut purpose, mut stride) = (Some(Purpose::Whole), None);
    loop {
        ty = match types.get(ty) {
            Type::Struct(Struct { members, .. }) if matches!(&members[..], [only] if is_made_up(only)) => members[0].ty,
            Type::Array(array) => {
                let is_reachable = purpose == Some(Purpose::Whole) && array.len == Length::Runtime;
                (purpose, stride) = (is_reachable.then_some(Purpose::Element), Some(array.stride));
                array.element
            }
            _ => return (ty, purpose, stride),
        };
    }
}

/// What naga and DXC, Slang, and glslang call the only member of a block that the source does not have.
pub(super) fn is_made_up(member: &Member) -> bool {
    matches!(member.name.as_deref(), None | Some("__member0" | "@data"))
}
