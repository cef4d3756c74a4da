//! Reads the functions that have a body, any of which may be a kernel.

use super::entries::{Described, Entries};
use super::object_file::{ObjectFile, Result};
use crate::c::model::{Kernel, Parameter, Space};

pub(super) fn read(file: &ObjectFile, entries: &Entries) -> Result<Vec<Kernel>> {
    let mut functions = Vec::new();
    for described @ Described { entry, name, .. } in &entries.functions {
        let Some(name) = name.clone() else { continue };
        let parameter =
            |entry| Ok(Parameter { name: file.name(entry)?, ty: entries.type_of(entry)?, space: Space::Private });
        let symbol = file.text(entry, gimli::DW_AT_linkage_name)?.or(file.name(entry)?);
        functions.push(Kernel {
            name,
            aliases: Vec::new(),
            symbol: symbol.unwrap_or_default(),
            is_static: !entry.has_attr(gimli::DW_AT_external),
            location: file.location(entry),
            parameters: described.children(gimli::DW_TAG_formal_parameter).map(parameter).collect::<Result<_>>()?,
        });
    }
    Ok(functions)
}
