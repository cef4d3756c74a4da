//! Opens the shader that an attribute or a macro names, and tells Cargo to watch what is read.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use native_struct_reflect::shader::{Blame, Error, OptionKey, Problem, Source};
use proc_macro2::{Span, TokenStream};
use quote::quote;

use super::arguments::Arguments;
use super::paths;
use super::shaders::needs_feature;
use crate::attrs::{ShaderAttr, ShaderLanguage};
use crate::errors::Errors;

/// The files that Cargo has been told to watch. rustc reads and hashes a file at each mention, and compiles one crate in
/// a process, so one mention serves all of its structs.
static WATCHED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

pub(super) struct Opened {
    pub(super) source: Source,
    pub(super) arguments: Arguments,
}

impl Opened {
    /// Beside the options for reading, only `keys` apply to `place`.
    pub(super) fn new(attr: &ShaderAttr, keys: &[OptionKey], place: &str, errors: &mut Errors) -> Option<Self> {
        let open = match attr.language {
            #[cfg(feature = "build-wgsl")]
            ShaderLanguage::Wgsl => Source::wgsl_file,
            #[cfg(feature = "build-spirv")]
            ShaderLanguage::Spirv => Source::spirv_file,
            #[allow(unreachable_patterns, reason = "it is reached without one of the features")]
            _ => {
                needs_feature(attr, errors);
                return None;
            }
        };
        let errors_before = errors.len();
        let arguments = Arguments::parse(attr, errors)?;
        arguments.allow_only(keys, place, errors);
        // After a malformed option, what is read might not be what was meant.
        if errors.len() > errors_before {
            return None;
        }
        let path = paths::resolve(&arguments.path).map_err(|error| errors.at(error.span(), error)).ok()?;
        let explain = |error: Error| {
            let advice = if path.exists() { "" } else { paths::advice_if_missing(&arguments.path) };
            errors.at(arguments.blame(error.kind), paths::as_written(error.with_its_detail()) + advice);
        };
        let source = open(&path).map_err(explain).ok()?;
        Some(Self { source, arguments })
    }

    /// The answer, or else an error at the option that can mend it.
    pub(super) fn answer<T>(&self, answer: Result<T, Error>, errors: &mut Errors) -> Option<T> {
        answer.map_err(|error| report(self.arguments.blame(error.kind), &error, errors)).ok()
    }

    /// The items that make Cargo check again when one of the files changes.
    pub(super) fn watch(&self, files: &[PathBuf], errors: &mut Errors) -> TokenStream {
        let mut items = TokenStream::new();
        for file in files {
            match file.to_str() {
                Some(file) if WATCHED.lock().unwrap_or_else(PoisonError::into_inner).insert(file.into()) => {
                    items.extend(quote!(
                        const _: &[::core::primitive::u8] = ::core::include_bytes!(#file);
                    ));
                }
                Some(_) => {}
                None => {
                    let message = format!("Cargo cannot watch {}, whose path is not UTF-8: rename it", file.display());
                    errors.at(self.arguments.path.span(), message);
                }
            }
        }
        items
    }
}

pub(super) fn report(span: Span, error: &Error, errors: &mut Errors) {
    errors.at(span, paths::as_written(error.with_its_detail()));
}

/// Puts each problem at its member, at the type's name, or at its shader.
pub(super) fn report_problems(
    problems: Vec<Problem>,
    owner: Span,
    members: &[Span],
    shaders: &[Opened],
    errors: &mut Errors,
) {
    for Problem { blame, message } in problems {
        let span = match blame {
            Blame::Member(index) => members[index],
            Blame::Type => owner,
            Blame::Shader(index, kind) => shaders[index].arguments.blame(kind),
        };
        errors.at(span, paths::as_written(message));
    }
}
