//! Reads a module's specialization constants, and the workgroup sizes that they may set.

use std::collections::HashMap;

use spirv::{BuiltIn, Decoration, ExecutionMode, Op, Word};

use super::annotations::{Annotations, Target};
use super::layouts::Layouts;
use super::words::Words;
use crate::shader::error::{Error, ErrorKind};
use crate::shader::options::{Define, Options};
use crate::shader::types::Type;
use crate::shader::values::Override;

/// Each specialization constant with the id of its instruction. Their types are still to be read.
pub(super) fn declared(words: &Words, annotations: &mut Annotations) -> Vec<(Word, Override)> {
    let mut constants = Vec::new();
    for instruction in words.declarations() {
        if let (Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse, &[_, result, ..]) = instruction {
            let name = annotations.take_name(Target::Id(result)).unwrap_or_default();
            let id = annotations.decoration(Target::Id(result), Decoration::SpecId);
            constants.push((result, Override { name, id, number: None, has_default: true, is_imported: false }));
        }
    }
    constants
}

/// Whether a define of this name, which may be a number, stands for `constant`.
pub(super) fn answers_to(constant: &Override, define: &str) -> bool {
    !define.is_empty() && constant.name == define || constant.id.is_some_and(|id| define.parse() == Ok(id))
}

/// The value that the user gave each constant, by its instruction. Constants that share an id share a value.
pub(super) fn given(constants: &[(Word, Override)], options: &Options) -> HashMap<Word, Define> {
    let mut given = HashMap::new();
    for (name, define) in &options.defines {
        for (result, named) in constants.iter().filter(|(_, constant)| answers_to(constant, name)) {
            let sharers =
                constants.iter().filter(|(other, it)| other == result || it.id.is_some() && it.id == named.id);
            given.extend(sharers.map(|(result, _)| (*result, *define)));
        }
    }
    given
}

pub(super) fn add_types(words: &Words, layouts: &Layouts, constants: &mut [(Word, Override)]) {
    let types = words.declarations().filter_map(|instruction| match instruction {
        (Op::SpecConstant, &[ty, result, ..]) => Some((result, layouts.types.get(layouts.get(ty)?))),
        _ => None,
    });
    let types: HashMap<_, _> = types.collect();
    for (result, constant) in constants {
        constant.number = if let Some(Type::Scalar(number)) = types.get(result) { Some(*number) } else { None };
    }
}

/// The workgroup size of each function that has one.
pub(super) fn workgroup_sizes(
    words: &Words,
    layouts: &Layouts,
    constants: &[(Word, Override)],
) -> HashMap<Word, Result<[u32; 3], Error>> {
    let number = |id: Word| {
        if let Some((_, unset)) = constants.iter().find(|(result, _)| Some(*result) == layouts.constants.unset_in(id)) {
            let named = constants.iter().map(|(_, it)| it).find(|it| it.id == unset.id && !it.name.is_empty());
            let key = named.map_or_else(|| unset.id.unwrap_or_default().to_string(), |named| named.name.clone());
            let message = format!(
                "the workgroup size rests on the specialization {}, which the pipeline may set: give its value among the \
                 defines, as in `{key} = 64`",
                named.map_or_else(|| unset.to_string(), |named| format!("constant {named}"))
            );
            return Err(Error::new(ErrorKind::Define, message));
        }
        let value = layouts.constants.get(id).and_then(|value| u32::try_from(value).ok()).filter(|value| *value > 0);
        value.ok_or_else(|| {
            Error::new(ErrorKind::Define, "the workgroup size is not a positive number that can be computed")
        })
    };
    let numbers = |[x, y, z]: [Word; 3]| Ok([number(x)?, number(y)?, number(z)?]);
    let is_built_in = |id| {
        layouts.annotations.decoration(Target::Id(id), Decoration::BuiltIn) == Some(BuiltIn::WorkgroupSize as Word)
    };
    let (mut sizes, mut built_in) = (HashMap::new(), None);
    for instruction in words.declarations() {
        match instruction {
            (Op::ExecutionMode, &[function, mode, x, y, z]) if mode == ExecutionMode::LocalSize as Word => {
                sizes.insert(function, Ok([x, y, z]));
            }
            (Op::ExecutionModeId, &[function, mode, x, y, z]) if mode == ExecutionMode::LocalSizeId as Word => {
                sizes.insert(function, numbers([x, y, z]));
            }
            (Op::ConstantComposite | Op::SpecConstantComposite, &[_, id, x, y, z]) if is_built_in(id) => {
                built_in = Some(numbers([x, y, z]));
            }
            _ => {}
        }
    }
    // The built-in constant comes before every execution mode.
    sizes.into_iter().map(|(function, size)| (function, built_in.clone().unwrap_or(size))).collect()
}

pub(in crate::shader) fn no_constants() -> Error {
    let message =
        "SPIR-V keeps no plain constant by name: make it a specialization constant, and set it with `overrides`";
    Error::new(ErrorKind::Source, message)
}
