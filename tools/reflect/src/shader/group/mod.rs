//! Pairs the fields of a `Bindings` struct with the variables of a group, for the derive and for `verify::Shader`.
//!
//! All that needs no Rust type is decided here. Core then checks the type of each field, and what a buffer holds.

mod field;
mod pairing;
mod unite;

use std::path::PathBuf;

pub use self::field::{Binding, BindingField, GroupRequest};
use self::pairing::Declared;
use super::error::Error;
use super::options::{OptionKey, Options};
use super::problem::Problem;
use super::source::Source;
use super::variable::{Variable, Wanted};

/// The answer to a [`GroupRequest`].
#[derive(Debug, Default)]
pub struct Group {
    /// The binding of each field, unless it has none or has a problem.
    pub bindings: Vec<Option<Binding>>,
    /// All that is wrong, with one problem for each mistake.
    pub problems: Vec<Problem>,
    /// Every file that was read.
    pub files: Vec<PathBuf>,
}

impl GroupRequest<'_> {
    /// Reads the group, and pairs it with the fields.
    pub fn answer(self) -> Group {
        let (mut group, mut declared, mut elsewhere) = (Group::default(), Vec::new(), Vec::new());
        let has_field = |name: &str, binding| self.fields.iter().any(|field| field.asks_for(name, binding));
        for (shader, (source, options)) in self.shaders.iter().enumerate() {
            let wanted = Wanted { group: Some(self.group), has_field: &has_field };
            match refuse_idle_options(options).and_then(|()| source.variables(options, wanted)) {
                Ok(variables) => {
                    declared.extend(variables.wanted.into_iter().map(|variable| Declared { shader, variable }));
                    elsewhere.extend(variables.elsewhere);
                    group.files.extend(variables.files);
                }
                Err(error) => group.problems.push(Problem::unread(shader, &error)),
            }
        }
        if group.problems.is_empty() {
            let numbers = pairing::pair(self, &declared, &elsewhere, &mut group.problems);
            for (index, number) in numbers.into_iter().enumerate() {
                let united = number.map(|number| unite::binding(self, index, number, &declared)).transpose();
                group.bindings.push(united.unwrap_or_else(|problem| {
                    group.problems.push(problem);
                    None
                }));
            }
            unite::refuse_filtering(self, &declared, &mut group.bindings);
        }
        group
    }
}

impl Source {
    /// The variables of every group, in the order of their numbers, and the files that were read.
    ///
    /// # Errors
    ///
    /// If one of them cannot be read.
    pub fn bindings(&self, options: &Options) -> Result<(Vec<Variable>, Vec<PathBuf>), Error> {
        let mut variables = self.variables(options, Wanted { group: None, has_field: &|_, _| false })?;
        variables.wanted.sort_by_key(|variable| (variable.group, variable.binding));
        Ok((variables.wanted, variables.files))
    }
}

fn refuse_idle_options(options: &Options) -> Result<(), Error> {
    match options {
        Options { base: Some(_), .. } => Err(Error::option(OptionKey::Base, "a binding starts at 0: remove `base`")),
        Options { is_element: true, .. } => {
            Err(Error::option(OptionKey::Element, "the field's type says what is an element: remove `element`"))
        }
        _ => Ok(()),
    }
}
