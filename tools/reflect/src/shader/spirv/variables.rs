//! Gives the variables of a module's groups, with what its code does with them.

use std::sync::Arc;

use native_struct_names::resource::{Access, Resource, SamplerKind, Samples};
use spirv::Word;

use super::calls::Calls;
use super::module::Module;
use super::select::{describe, refuse_overlaps};
use crate::shader::error::Error;
use crate::shader::not_found::no_entry_point;
use crate::shader::selection::Selection;
use crate::shader::variable::{Reach, Variable, Variables, Wanted, filterable};

/// With `entry`, the variables that it does not use are read only if they have a field.
pub(in crate::shader) fn variables(
    module: &Module,
    entry: Option<&str>,
    wanted: Wanted<'_>,
) -> Result<Variables, Error> {
    let calls = &module.calls;
    if let Some(entry) = entry.filter(|_| calls.chosen(entry).next().is_none()) {
        return Err(no_entry_point(entry, &calls.names()));
    }
    let (stages, mut variables) = (calls.stages(entry), Variables::default());
    for descriptor in &module.descriptors {
        let (group, binding) = (descriptor.set, descriptor.binding);
        let buffer = module.variables.iter().find(|buffer| buffer.id == descriptor.id);
        let name = descriptor.name.clone().or_else(|| module.name_of(buffer?)).unwrap_or_default();
        let seen = stages.get(&descriptor.id).copied();
        if wanted.group.is_some_and(|wanted| wanted != group) {
            variables.elsewhere.push((name, group));
            continue;
        }
        let mut sharers = module.descriptors.iter().filter(|other| (other.set, other.binding) == (group, binding));
        let is_taken = sharers.any(|other| stages.contains_key(&other.id));
        if entry.is_some() && seen.is_none() && (is_taken || !(wanted.has_field)(&name, binding)) {
            continue;
        }
        let contents = buffer.map(|buffer| {
            refuse_overlaps(module, buffer.ty)?;
            let matches = vec![describe(module, buffer.ty, Some(buffer))];
            Ok(Selection { types: Arc::clone(&module.types), matches, files: Vec::new(), notes: Vec::new() })
        });
        let samplers =
            module.descriptors.iter().filter(|it| it.set == group && calls.pairs.contains(&(descriptor.id, it.id)));
        let seen = seen.unwrap_or_default();
        variables.wanted.push(Variable {
            name,
            group,
            binding,
            resource: descriptor.resource.clone().map(|resource| as_used(resource, descriptor.id, calls)),
            count: descriptor.count,
            reach: Reach { seen, possible: seen, ..Reach::default() },
            contents: contents.transpose()?,
            samplers: samplers.map(|sampler| sampler.binding).collect(),
        });
    }
    Ok(variables)
}

/// Adds what SPIR-V's types leave to the code.
fn as_used(mut resource: Resource, id: Word, calls: &Calls) -> Resource {
    match &mut resource {
        Resource::Sampler(kind) if calls.compared.contains(&id) => *kind = SamplerKind::Comparison,
        Resource::Texture { samples: samples @ Samples::Float, .. } if calls.compared.contains(&id) => {
            *samples = Samples::Depth;
        }
        Resource::Texture { .. } if calls.sampled.contains(&id) => return filterable(resource),
        Resource::StorageTexture { access, .. } if calls.atomic.contains(&id) => *access = Access::Atomic,
        _ => {}
    }
    resource
}
