//! Finds what a selector chooses in a module, and how the module uses it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::compilers::source_name;
use super::module::{Module, Variable};
use super::overlaps;
use crate::shader::error::{Error, ErrorKind, Format};
use crate::shader::not_found::{choose_entry_point, no_match, not_used_by};
use crate::shader::selection::{Holder, Match, Selection, Selector};
use crate::shader::types::{Member, Struct, Type, TypeId};

/// Each costs a pass over the module's types.
const MAX_MATCHES: usize = 64;

pub(in crate::shader) fn select(
    module: &Module,
    selector: Selector<'_>,
    entry: Option<&str>,
) -> Result<Selection, Error> {
    let buffers = |is_chosen: &dyn Fn(&Variable) -> bool| {
        let chosen = module.variables.iter().filter(|variable| is_chosen(variable));
        chosen.map(|variable| (variable.ty, Some(variable))).collect::<Vec<_>>()
    };
    let chosen = match selector {
        Selector::VertexInputs(entry) => return vertex_inputs(module, entry),
        Selector::Slot(slot) => match entry {
            None => buffers(&|variable| variable.slot == Some(slot)),
            Some(entry) => {
                let used = module.calls.stages(Some(entry));
                let chosen = buffers(&|variable| variable.slot == Some(slot) && used.contains_key(&variable.id));
                if chosen.is_empty() {
                    return Err(not_used_by(entry, slot, &module.calls.names()));
                }
                chosen
            }
        },
        Selector::Name(name) => match structs_named(module, name) {
            structs if structs.is_empty() => buffers(&|variable| variable.name.as_deref() == Some(name)),
            structs => structs.into_iter().map(|ty| (ty, None)).collect(),
        },
    };
    if chosen.is_empty() {
        return Err(no_match(selector, &module.struct_names(), &module.buffers()));
    }
    if chosen.len() > MAX_MATCHES {
        let message = format!("over {MAX_MATCHES} types answer to {selector}");
        return Err(Error::unreadable(Format::Spirv, ErrorKind::Limit, message));
    }
    chosen.iter().try_for_each(|(ty, _)| refuse_overlaps(module, *ty))?;
    let matches = chosen.into_iter().map(|(ty, variable)| describe(module, ty, variable)).collect();
    Ok(Selection { types: Arc::clone(&module.types), matches, files: Vec::new(), notes: Vec::new() })
}

pub(super) fn refuse_overlaps(module: &Module, ty: TypeId) -> Result<(), Error> {
    let advice = "Its compiler fixed the offsets. If a specialization constant sizes an array, compile the shader with the \
        largest value as the default or as a plain constant, or make that array the last member.";
    overlaps::check(&module.types, ty)
        .map_err(|overlap| Error::new(ErrorKind::Define, overlap).with_detail(advice.into()))
}

/// A struct answers to its name in the source, to the compiler's, and to the compiler's without its layout's suffix.
fn structs_named(module: &Module, wanted: &str) -> Vec<TypeId> {
    let answers = |ty: &Struct| {
        let is_within =
            |compiled: &String| compiled.starts_with(wanted) && ty.name.as_deref() == Some(source_name(wanted));
        ty.name.iter().chain(&ty.compiled_name).any(|name| name == wanted) || ty.compiled_name.iter().any(is_within)
    };
    module.types.iter().filter(|(_, ty)| matches!(ty, Type::Struct(ty) if answers(ty))).map(|(id, _)| id).collect()
}

/// With `variable`, that buffer alone counts as holding the type.
pub(super) fn describe(module: &Module, ty: TypeId, variable: Option<&Variable>) -> Match {
    let by_pointer = module.pointer_strides.iter().filter(|(target, _)| *target == ty);
    let mut strides: BTreeSet<_> = by_pointer.map(|(_, stride)| *stride).collect();
    // For each type that holds `ty`, whether it holds nothing else.
    let mut holds: Vec<Option<bool>> = Vec::new();
    for (id, other) in module.types.iter() {
        let held = other.parts().filter_map(|part| holds[part.index()]).max();
        holds.push(if id == ty { Some(true) } else { held.map(|only| only && other.parts().count() == 1) });
        if let Type::Array(array) = other
            && array.element == ty
            && array.stride != 0
        {
            strides.insert(array.stride);
        }
    }
    let candidates = variable.map_or(&module.variables[..], std::slice::from_ref);
    let holders = candidates.iter().filter_map(|variable| {
        let holds_nothing_else = holds[variable.ty.index()]?;
        Some(Holder { buffer: module.buffer(variable), holds_nothing_else })
    });
    let is_matrix = |id| matches!(module.types.get(id), Type::Matrix(_));
    Match {
        rewritten: variable.and_then(|variable| variable.rewritten),
        holders: holders.collect(),
        strides: strides.into_iter().collect(),
        may_be_transposed: !module.has_language && module.types.used_by([ty]).into_iter().any(is_matrix),
        ..Match::new(ty)
    }
}

fn vertex_inputs(module: &Module, wanted: Option<&str>) -> Result<Selection, Error> {
    let names = module.vertex_entry_points();
    let name = choose_entry_point(wanted, &names)?;
    let entry = module.entry_points.iter().find(|entry| entry.name == name);
    let mut members: Vec<_> = entry.iter().flat_map(|entry| &entry.inputs).map(|input| Member::clone(input)).collect();
    members.sort_by_key(|member| (member.location, member.offset));

    let mut types = Arc::clone(&module.types);
    let inputs = Type::Struct(Struct { name: Some(name.into()), members, ..Struct::default() });
    let ty = Arc::make_mut(&mut types).add(inputs);
    let ty = ty.map_err(|error| Error::unreadable(Format::Spirv, ErrorKind::Limit, error))?;
    let matches = vec![Match { is_vertex_input: true, ..Match::new(ty) }];
    Ok(Selection { types, matches, files: Vec::new(), notes: Vec::new() })
}
