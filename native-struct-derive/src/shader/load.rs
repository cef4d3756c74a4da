//! Reads what one attribute chooses.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use native_struct_reflect::shader::{Error, Request, Selector, Source, Subject, Usage};

use super::arguments::{Arguments, Choice};
use super::shaders::{Check, Shaders};
use super::{blocks, paths};
use crate::attrs::{Encode, ShaderAttr};
use crate::errors::Errors;
use crate::model::Container;

/// The files that Cargo has been told to watch. rustc reads and hashes a file at each mention, and compiles one crate in
/// a process, so one mention serves all of its structs.
static WATCHED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// Reads a file in one format.
type Open = fn(&Path) -> Result<Source, Error>;

/// Adds the attribute's check to `shaders`, or reports why there can be none.
pub(super) fn load(
    container: &Container<'_>,
    attr: &ShaderAttr,
    open: Open,
    shaders: &mut Shaders,
    errors: &mut Errors,
) {
    let errors_before = errors.len();
    // After a malformed option, what is read might not be what was meant.
    let Some(arguments) = Arguments::parse(attr, errors).filter(|_| errors.len() == errors_before) else { return };
    if let Err(error) = add_check(container, &arguments, open, shaders) {
        errors.at(error.span(), error);
    }
}

fn add_check(container: &Container<'_>, arguments: &Arguments, open: Open, shaders: &mut Shaders) -> syn::Result<()> {
    let span = arguments.path.span();
    let source = open(&paths::resolve(&arguments.path)?);
    let answer = source.and_then(|source| source.answer(request(container, arguments))).map_err(|error| {
        let message = format!("{error}\n{}", error.detail).trim_end().into();
        syn::Error::new(arguments.blame(error.kind), paths::as_written(message))
    })?;
    for file in &answer.files {
        let message = || format!("Cargo cannot watch {}, whose path is not UTF-8: rename it", file.display());
        let file = file.to_str().ok_or_else(|| syn::Error::new(span, message()))?;
        if WATCHED.lock().unwrap_or_else(PoisonError::into_inner).insert(file.into()) {
            shaders.files.push(file.into());
        }
    }
    for block in &answer.blocks {
        let is_fed = matches!(block.usage, Usage::AllInputs | Usage::SomeInputs);
        shaders.is_whole_buffer |= !block.covered.is_empty();
        shaders.is_repeated |= is_fed || !block.strides.is_empty() || block.types.runtime_array(block.ty).is_some();
    }
    let notes = paths::as_written(answer.notes.iter().map(|note| format!("\n{note}")).collect());
    shaders.checks.push(Check { span, blocks: answer.blocks.iter().map(blocks::block).collect(), notes });
    Ok(())
}

fn request<'a>(container: &'a Container<'_>, arguments: &'a Arguments) -> Request<'a> {
    let attrs = &container.attrs;
    let selector = match arguments.choice.as_ref().map(|choice| &choice.value) {
        None => Selector::Name(attrs.c_name.as_ref().unwrap_or(&container.name.text)),
        Some(Choice::Name(name)) => Selector::Name(name),
        Some(Choice::Slot(slot)) => Selector::Slot(*slot),
        Some(Choice::Entry(name)) => Selector::VertexInputs(Some(name)),
    };
    let subject = Subject::Type {
        is_vertex: attrs.vertex.is_some(),
        is_placed: attrs.encode.as_ref().is_some_and(|encode| matches!(encode.value, Encode::ByShader)),
        is_namesake: arguments.choice.is_none(),
    };
    Request { selector, subject, options: &arguments.options }
}
