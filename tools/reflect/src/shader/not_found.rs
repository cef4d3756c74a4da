//! The errors of a selector that finds nothing, which list what the shader does have.

use super::error::{Error, ErrorKind};
use super::options::OptionKey;
use super::selection::{Buffer, Selector, Slot};
use crate::names::nearest_advice;

/// A longer list is cut, as nobody would read it.
const MAX_LISTED: usize = 100;

pub(super) fn no_match(selector: Selector<'_>, struct_names: &[String], buffers: &[Buffer]) -> Error {
    let message = match selector {
        Selector::Slot(Slot::Binding { .. }) => format!("the shader has no buffer at {selector}"),
        Selector::Slot(Slot::PushConstants) => "the shader has no push constants".into(),
        _ => format!("the shader has no struct, block or buffer named {selector}"),
    };
    let mut detail = if struct_names.is_empty() {
        "It names no struct that has a layout: choose a buffer with `Selector::Binding`, or with `binding(…)` in the \
         attribute."
            .into()
    } else {
        format!("Its structs and blocks: {}", list(struct_names))
    };
    for buffer in buffers.iter().take(MAX_LISTED) {
        detail += &format!("\nIn {buffer}");
    }
    if buffers.is_empty() {
        detail += "\nIt has no buffers. A compiler may drop those that the code does not use.";
    }
    Error::new(ErrorKind::NotFound, message).with_detail(detail)
}

/// The name of the vertex entry point that is `wanted`, or of the only one.
pub(super) fn choose_entry_point<'a>(wanted: Option<&str>, names: &'a [String]) -> Result<&'a str, Error> {
    let not_found = |message: String| Error::new(ErrorKind::NotFound, message);
    match (wanted, names) {
        (_, []) => Err(not_found("the shader has no vertex entry point".into())),
        (None, [only]) => Ok(only),
        (None, _) => {
            let message = format!("the shader has several vertex entry points: choose one of {}", list(names));
            Err(Error::new(ErrorKind::Ambiguous, message))
        }
        (Some(wanted), _) => names.iter().map(String::as_str).find(|name| *name == wanted).ok_or_else(|| {
            not_found(format!("the shader has no vertex entry point named `{wanted}`: it has {}", list(names)))
        }),
    }
}

/// `names` are those of the shader's entry points.
pub(super) fn no_entry_point(entry: &str, names: &[String]) -> Error {
    let known = if names.is_empty() { "none".into() } else { list(names) };
    Error::option(OptionKey::Entry, format!("the shader has no entry point named `{entry}`: it has {known}"))
}

/// `names` are those of the entry points that have workgroups.
pub(super) fn no_workgroups<'a>(entry: &str, names: impl IntoIterator<Item = &'a str>) -> Error {
    let advice = nearest_advice(entry, names);
    Error::new(ErrorKind::NotFound, format!("the shader has no entry point `{entry}` with a workgroup size: {advice}"))
}

/// The error for an `entry` that chooses no buffer in `slot`. `names` are those of the shader's entry points.
pub(super) fn not_used_by(entry: &str, slot: Slot, names: &[String]) -> Error {
    let message = match slot {
        _ if !names.iter().any(|name| name == entry) => return no_entry_point(entry, names),
        Slot::PushConstants => format!("`{entry}` uses no push constants"),
        Slot::Binding { .. } => format!("`{entry}` uses no buffer at {slot}"),
    };
    Error::option(OptionKey::Entry, message)
}

fn list(names: &[String]) -> String {
    let mut listed: Vec<_> = names.iter().take(MAX_LISTED).map(|name| format!("`{name}`")).collect();
    if names.len() > MAX_LISTED {
        listed.push(format!("and {} more", names.len() - MAX_LISTED));
    }
    listed.join(", ")
}
