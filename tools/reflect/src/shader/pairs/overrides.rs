//! Pairs the fields of a struct with overrides or specialization constants. Core compares the types.

use std::path::PathBuf;

use crate::names::nearest_advice;
use crate::shader::error::Error;
use crate::shader::options::{OptionKey, Options};
use crate::shader::problem::{Problem, renaming_advice, take_nearest};
use crate::shader::source::Source;
use crate::shader::values::Override;

/// A field of a struct with `overrides`.
#[derive(Clone, Debug)]
pub struct OverrideField {
    /// How a message names it, as in "`Quality::samples`".
    pub label: String,
    /// The name of its override.
    pub c_name: String,
    /// The id that chooses its override, in place of the name.
    pub id: Option<u32>,
}

/// What a shader has for such a struct.
#[derive(Debug, Default)]
pub struct Overrides {
    /// The override of each field, unless it has a problem, or is left to another shader by `partial`.
    pub paired: Vec<Option<Override>>,
    /// Those that have no field.
    pub unpaired: Vec<Override>,
    /// All that is wrong, but for the types.
    pub problems: Vec<Problem>,
    /// Every file that was read.
    pub files: Vec<PathBuf>,
}

impl Source {
    /// Finds the override of each field.
    ///
    /// # Errors
    ///
    /// If an option does not apply, or an override cannot be read.
    pub fn pair_overrides(&self, options: &Options, fields: &[OverrideField]) -> Result<Overrides, Error> {
        if options.is_partial && !self.is_spirv() {
            let message =
                "wgpu refuses an override that a module lacks: remove `partial`, and give each module a struct";
            return Err(Error::option(OptionKey::Partial, message));
        }
        let (all, files) = self.overrides(options)?;
        let (mut answer, mut left_over) = (Overrides { files, ..Overrides::default() }, all.clone());
        for field in fields {
            let found = all.iter().find(|it| field.id.map_or(it.name == field.c_name, |id| it.id == Some(id)));
            left_over.retain(|other| !found.is_some_and(|found| is_same(found, other)));
            answer.paired.push(found.cloned());
        }
        for (index, field) in fields.iter().enumerate() {
            let mistake = match &answer.paired[index] {
                Some(found) => mistake(field, found, &all, fields.iter().zip(&answer.paired).take(index)),
                None if options.is_partial => None,
                None => Some(lacks_override(field, &all, &mut left_over)),
            };
            if let Some(message) = mistake {
                answer.paired[index] = None;
                answer.problems.push(Problem::member(index, message));
            }
        }
        for other in left_over.iter().filter(|other| !other.has_default) {
            answer
                .problems
                .push(Problem::lacking(format!("the shader's {other} has no default, and no field: add one")));
        }
        Ok(Overrides { unpaired: left_over, ..answer })
    }
}

/// glslang may declare one id twice.
fn is_same(first: &Override, second: &Override) -> bool {
    first == second || first.id.is_some() && first.id == second.id
}

fn mistake<'a>(
    field: &OverrideField,
    found: &Override,
    all: &[Override],
    mut earlier: impl Iterator<Item = (&'a OverrideField, &'a Option<Override>)>,
) -> Option<String> {
    let label = &field.label;
    if found.is_imported && found.id.is_none() {
        return Some(format!("{label} is {found}, which is imported, so a linker may rename it: give it an `@id`"));
    }
    if let Some(other) = all.iter().find(|other| other.name == field.c_name && !is_same(found, other)) {
        return Some(format!("{label} stands for the shader's {found}, but also has the name of {other}: keep one"));
    }
    let (first, _) = earlier.find(|(_, other)| other.as_ref().is_some_and(|other| is_same(found, other)))?;
    Some(format!("{label} and {} are both the shader's {found}: remove one", first.label))
}

fn lacks_override(field: &OverrideField, all: &[Override], left_over: &mut Vec<Override>) -> String {
    let OverrideField { label, c_name, id } = field;
    let wanted = id.map_or_else(|| format!("`{c_name}`"), |id| format!("of id {id}"));
    let advice = match take_nearest(left_over, c_name, |other| &other.name) {
        Some(other @ Override { id: Some(number), .. }) if id.is_some() || other.name.is_empty() => {
            format!("mark it `#[native(id = {number})]` if it is the {other}")
        }
        Some(other) => format!("if it is {other}, {}", renaming_advice(c_name, &other.name)),
        None if all.is_empty() => "it has none at all".into(),
        None => format!("remove the field ({})", nearest_advice(c_name, all.iter().map(|other| &*other.name))),
    };
    format!("{label} is not in the shader, which has no override or specialization constant {wanted}: {advice}")
}
