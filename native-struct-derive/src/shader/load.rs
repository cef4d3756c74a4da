//! Reads what one attribute chooses.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use native_struct_reflect::shader::{Error, ErrorKind, Options, Selection, Selector, Source};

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
    let (span, path) = (arguments.path.span(), arguments.path.value());
    let (selection, inputs, selector) = select(container, arguments, open)?;
    for file in &selection.files {
        let message = || format!("Cargo cannot watch {}, whose path is not UTF-8: rename it", file.display());
        let file = file.to_str().ok_or_else(|| syn::Error::new(span, message()))?;
        if WATCHED.lock().unwrap_or_else(PoisonError::into_inner).insert(file.into()) {
            shaders.files.push(file.into());
        }
    }

    let is_placed = container.attrs.encode.as_ref().is_some_and(|encode| matches!(encode.value, Encode::ByShader));
    let types = &selection.types;
    if is_placed && selection.matches.iter().any(|chosen| blocks::lacks_names(types, chosen.ty)) {
        let message = format!(
            "`encode` places each field by its member's name, and {path} has no names: compile it with them, or name \
             a rule, as in `encode(std430)`"
        );
        return Err(syn::Error::new(span, message));
    }

    let mut notes: String = selection.notes.iter().map(|note| format!("\n{note}")).collect();
    if let count @ 2.. = selection.matches.len() {
        notes += &format!(
            "\nThe shader has {count} layouts for {selector}, and the struct must match each. To check just one, \
             choose its block with `name` or `binding`."
        );
    }
    let blocks = selection.matches.iter().map(|chosen| blocks::block(types, chosen, selector, arguments)).collect();
    shaders.checks.push(Check { span, blocks, notes: paths::as_written(notes) });
    if let Some(Selection { types, matches, .. }) = &inputs {
        let blocks = matches.iter().map(|chosen| blocks::block(types, chosen, selector, arguments)).collect();
        shaders.checks.push(Check { span, blocks, notes: String::new() });
    }
    Ok(())
}

/// Also gives the vertex inputs that a `vertex` struct must match, where a buffer holds the shader's struct too.
fn select<'a>(
    container: &'a Container<'_>,
    arguments: &'a Arguments,
    open: Open,
) -> syn::Result<(Selection, Option<Selection>, Selector<'a>)> {
    let is_vertex = container.attrs.vertex.is_some();
    let mut selector = match arguments.choice.as_ref().map(|choice| &choice.value) {
        None => Selector::Name(container.attrs.c_name.as_ref().unwrap_or(&container.name.text)),
        Some(Choice::Name(name)) => Selector::Name(name),
        Some(Choice::Slot(slot)) => Selector::Slot(*slot),
        Some(Choice::Entry(name)) if is_vertex => Selector::VertexInputs(Some(name)),
        Some(Choice::Entry(_)) => {
            let message = "`entry` compares vertex inputs: add `vertex` to the struct";
            return Err(syn::Error::new(arguments.choice_span(), message));
        }
    };
    let imports = arguments.imports.iter().flat_map(|imports| &imports.value).map(paths::resolve);
    let options = Options {
        imports: imports.collect::<syn::Result<_>>()?,
        defines: arguments.defines.as_ref().map(|defines| defines.value.clone()).unwrap_or_default(),
        language: arguments.source,
    };
    let source = open(&paths::resolve(&arguments.path)?).map_err(|error| blame(error, arguments))?;
    let mut selection = source.select(&options, selector);
    if is_vertex
        && arguments.choice.is_none()
        && selection.as_ref().is_err_and(|error| error.kind == ErrorKind::NotFound)
    {
        selector = Selector::VertexInputs(None);
        selection = source.select(&options, selector);
    }
    let selection = selection.map_err(|error| blame(error, arguments))?;
    let inputs = if is_vertex { source.held_vertex_struct(&options, selector) } else { Ok(None) };
    Ok((selection, inputs.map_err(|error| blame(error, arguments))?, selector))
}

/// Puts a reader's error at the option that can mend it.
fn blame(error: Error, arguments: &Arguments) -> syn::Error {
    let option = match error.kind {
        ErrorKind::NotFound => Some(arguments.choice_span()),
        ErrorKind::Import => arguments.imports.as_ref().map(|imports| imports.span),
        ErrorKind::Define => arguments.defines.as_ref().map(|defines| defines.span),
        ErrorKind::Source | ErrorKind::Ambiguous | ErrorKind::Syntax | ErrorKind::Limit | ErrorKind::Disputed => None,
    };
    let message = format!("{error}\n{}", error.detail).trim_end().into();
    syn::Error::new(option.unwrap_or(arguments.path.span()), paths::as_written(message))
}
