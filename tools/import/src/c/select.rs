//! Chooses the types to import: by the patterns, or else those that the input itself declares.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use native_struct_reflect::c::{Declares, Kind, Omitted, TypeId, Unit};

use super::types::is_handle;
use crate::filter::Filter;
use crate::model::{Key, Skipped, Unwritable};
use crate::options::Options;

/// Each type that can be asked for, with its name.
pub(super) fn candidates(unit: &Unit) -> impl Iterator<Item = (TypeId, &str)> {
    let has_values = |id: &TypeId| !matches!(unit.kind(*id), Kind::Void | Kind::Incomplete | Kind::Function(_));
    unit.declared.iter().copied().filter(has_values).filter_map(|id| Some((id, unit[id].name.as_deref()?)))
}

pub(super) fn wanted(unit: &Unit, options: &Options, filter: &Filter) -> Vec<TypeId> {
    if !filter.is_empty() {
        let matches = |&(id, name): &(TypeId, &str)| filter.matches(name) || filter.matches(&unit.spell(id));
        return candidates(unit).filter(matches).map(|(id, _)| id).collect();
    }
    let Some(input) = input_file(unit, &options.input).filter(|_| !options.kernels) else { return Vec::new() };
    let own = declared_in(unit, |file| file == input);
    if own.iter().any(|&id| matches!(unit[id].kind, Kind::Record(_)) || is_definition(unit, id)) {
        return own;
    }
    // A header such as `vulkan.h` only gathers others. It does not stand for the system's headers.
    let folders = options.include_dirs.iter().filter_map(|folder| folder.canonicalize().ok());
    let folders: Vec<_> = folders.chain(input.parent().map(Path::to_owned)).collect();
    declared_in(unit, |file| folders.iter().any(|folder| file.starts_with(folder)))
}

/// The types and kernels that would be wanted, had they been read.
pub(super) fn omitted<'a>(
    unit: &'a Unit,
    options: &'a Options,
    filter: &'a Filter,
) -> impl Iterator<Item = Skipped> + 'a {
    let (input, mut names) = (input_file(unit, &options.input), HashSet::new());
    let is_wanted = move |it: &&Omitted| match it.declares {
        Declares::Kernel => options.kernels,
        Declares::Type | Declares::Other if !filter.is_empty() => filter.matches(&it.name),
        Declares::Type => !options.kernels && it.file.canonicalize().ok() == input,
        _ => false,
    };
    let wanted = unit.omitted.iter().filter(is_wanted).filter(move |it| names.insert(&it.name));
    wanted.map(|it| Skipped { key: Key(it.name.clone()), reason: Unwritable(it.reason.clone()) })
}

/// The kernels that are templates with no instance.
pub(super) fn bare_templates(unit: &Unit) -> impl Iterator<Item = &String> {
    let instantiated =
        HashSet::<_>::from_iter(unit.kernels.iter().filter_map(|kernel| Some(kernel.name.split_once('<')?.0)));
    unit.kernel_templates.iter().filter(move |name| !instantiated.contains(name.as_str()))
}

/// Whether the type is the typedef of a struct that has no tag.
fn is_definition(unit: &Unit, id: TypeId) -> bool {
    unit.record(id).is_some() && unit[unit.resolve(id)].name.is_none()
}

/// The file that the compiler took for the input's name.
fn input_file(unit: &Unit, input: &Path) -> Option<PathBuf> {
    let file = if input.is_file() { input } else { unit.files.iter().find(|file| file.ends_with(input))? };
    file.canonicalize().ok()
}

/// The structs, unions, enums and handles of some files. Any other typedef comes only if one of these needs it.
fn declared_in(unit: &Unit, is_chosen: impl Fn(&Path) -> bool) -> Vec<TypeId> {
    let file = |id: TypeId| unit[id].location.as_ref().map(|location| &*location.file);
    let mut files: HashSet<&Path> = unit.declared.iter().filter_map(|&id| file(id)).collect();
    files.retain(|file| file.canonicalize().is_ok_and(|file| is_chosen(&file)));
    let is_wanted = |&id: &TypeId| {
        file(id).is_some_and(|file| files.contains(file))
            && (matches!(unit.kind(id), Kind::Record(_) | Kind::Enum(_)) || is_handle(unit, id))
    };
    candidates(unit).map(|(id, _)| id).filter(is_wanted).collect()
}
