//! Pairs the variants of an enum with the constants that have a prefix. Core compares the values.

use std::path::PathBuf;

use native_struct_names::is_alike;

use crate::names::nearest_advice;
use crate::shader::error::Error;
use crate::shader::options::Options;
use crate::shader::problem::{Problem, take_nearest};
use crate::shader::source::Source;
use crate::shader::values::{Constant, Scalar, Value};

/// What a shader has for an enum.
#[derive(Debug, Default)]
pub struct Variants {
    /// The name and the value of each variant's constant, unless the variant has a problem.
    pub constants: Vec<Option<(String, i128)>>,
    /// All that is wrong, but for the values.
    pub problems: Vec<Problem>,
    /// Every file that was read.
    pub files: Vec<PathBuf>,
}

impl Source {
    /// Finds the constant of each variant of the enum `owner`. Case and underscores do not count after the prefix.
    ///
    /// # Errors
    ///
    /// If the constants cannot be listed, or one that has the prefix cannot be computed.
    pub fn variants(&self, options: &Options, owner: &str, prefix: &str, variants: &[&str]) -> Result<Variants, Error> {
        let (constants, files) = self.constants(options, prefix)?;
        let mut values = Vec::new();
        for Constant { name, value } in constants {
            values.push((name, value?));
        }
        let (mut answer, mut left_over, mut unpaired) =
            (Variants { files, ..Variants::default() }, values.clone(), Vec::new());
        for (index, variant) in variants.iter().enumerate() {
            let exact = values.iter().find(|(name, _)| name[prefix.len()..] == **variant);
            let found = exact.or_else(|| values.iter().find(|(name, _)| is_alike(&name[prefix.len()..], variant)));
            left_over.retain(|other| Some(other) != found);
            answer.constants.push(match found {
                Some((name, Some(Value::Scalar(Scalar::Integer(value, _))))) => Some((name.clone(), *value)),
                Some((name, _)) => {
                    let message =
                        format!("`{owner}::{variant}` is the shader's `{name}`, which is no integer: make it one");
                    answer.problems.push(Problem::member(index, message));
                    None
                }
                None => {
                    unpaired.push(index);
                    None
                }
            });
        }
        for index in unpaired {
            let (variant, wanted) = (variants[index], format!("{prefix}{}", variants[index]));
            let advice = match take_nearest(&mut left_over, &wanted, |(name, _)| name) {
                Some((name, _)) => format!("if it is `{name}`, rename one of them"),
                None if values.is_empty() => "no constant has that prefix".into(),
                None => format!(
                    "remove it, or declare it there ({})",
                    nearest_advice(&wanted, values.iter().map(|it| &*it.0))
                ),
            };
            let message =
                format!("`{owner}::{variant}` is not in the shader, which has no constant like `{wanted}`: {advice}");
            answer.problems.push(Problem::member(index, message));
            if values.is_empty() {
                break;
            }
        }
        for (name, value) in left_over {
            let value = value.map(|value| format!(" = {value}")).unwrap_or_default();
            let message =
                format!("`{owner}` lacks the shader's `{name}{value}`: add a variant, or give a longer `prefix`");
            answer.problems.push(Problem::lacking(message));
        }
        Ok(answer)
    }
}
