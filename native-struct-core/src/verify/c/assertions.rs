//! Writes clang's numbers for each target as Rust.

use std::collections::HashSet;
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use native_struct_reflect::c::{self, Source, Type};
use native_struct_reflect::names::identifier;

use super::definitions::Definitions;
use super::generated_file::Format;
use super::pins::{ELEMENT, Pin, Pins};
use crate::StructLayout;
use crate::proof::c_kind::CKind;
use crate::verify::Report;
use crate::verify::gpu_layout::gpu_layout;
use crate::verify::report::Section;

/// The targets on which C has the same numbers.
struct Group<'a> {
    /// Each triple with its `cfg` predicate.
    targets: Vec<(&'a str, String)>,
    calls: String,
}

/// The text of a file: one block of assertions for each set of targets that agree.
pub(super) fn render(
    source: &Source,
    layouts: &[&StructLayout],
    targets: &[&str],
    format: Format,
) -> Result<String, Report> {
    check_lists(layouts, targets)?;
    let mut groups: Vec<Group<'_>> = Vec::new();
    let mut sections = Vec::new();
    for &triple in targets {
        let predicate = c::cfg_predicate(triple).map_err(Report::unread)?;
        let mut calls = String::new();
        for call in calls_for(Definitions::find(source, Some(triple), layouts)?, layouts, format) {
            match call {
                Ok(call) => calls += &call,
                Err(section) => sections.push(Section { title: format!("{} on {triple}", section.title), ..section }),
            }
        }
        match groups.iter_mut().find(|group| group.calls == calls) {
            Some(group) => group.targets.push((triple, predicate)),
            None => groups.push(Group { targets: [(triple, predicate)].into(), calls }),
        }
    }
    Report::from_sections(sections)?;
    Ok(format.preamble(&source.path) + &groups.iter().map(block).collect::<String>())
}

fn check_lists(layouts: &[&StructLayout], targets: &[&str]) -> Result<(), Report> {
    if targets.is_empty() {
        return Err(Report::failure("the list of targets is empty".into(), String::new()));
    }
    let mut names = HashSet::new();
    match layouts.iter().map(|layout| layout.name()).find(|name| !names.insert(*name)) {
        Some(name) => Err(Report::failure(
            format!("two of the types are named `{name}`"),
            "A file knows each type by its bare name. List it once, or give each its own file.".into(),
        )),
        None => Ok(()),
    }
}

fn block(Group { targets, calls }: &Group<'_>) -> String {
    let predicates: String = targets.iter().map(|(triple, cfg)| format!("    // {triple}\n    {cfg},\n")).collect();
    format!(
        "\n#[cfg(any(\n{predicates}))]\n#[allow(deprecated, elided_lifetimes_in_paths)]\nconst _: () = {{\n{calls}}};\n"
    )
}

/// The calls for each layout on one target.
fn calls_for(definitions: Definitions, layouts: &[&StructLayout], format: Format) -> Vec<Result<String, Section>> {
    let listed = definitions.listed(layouts);
    let Definitions { unit, records } = definitions;
    let listed = listed.iter().map(|(layout, id)| (gpu_layout(layout).to_string(), unit.resolve(*id))).collect();
    let calls = |(layout, id): (&&StructLayout, Result<_, _>)| {
        let (id, name, is_plain) = (id?, identifier(layout.name()), layout.encoding.is_none());
        let Pins { mut pins, problems, .. } = Pins::collect(&unit, &listed, gpu_layout(layout), id, is_plain);
        if !problems.is_empty() {
            let title = format!("`{}` differs from C's `{}`", layout.name(), layout.c_name());
            return Err(Section { title, mismatches: problems, detail: String::new() });
        }
        if !is_plain {
            let size = Some(unit[id].size);
            pins.insert(0, Pin { path: Vec::new(), kind: CKind::Any, offset: Some(0), size, is_by_name: false });
            return Ok(assert_members(&name, &pins));
        }
        let members = if format == Format::WithMembers { assert_members(&name, &pins) } else { String::new() };
        Ok(assert_layout(&name, &unit[id], &pins) + &members)
    };
    layouts.iter().zip(records).map(calls).collect()
}

fn assert_layout(name: &str, c: &Type, pins: &[Pin]) -> String {
    let part = |title: &str, number: fn(&Pin) -> Option<usize>| {
        let lines = pins.iter().filter(|pin| pin.is_by_name).filter_map(|pin| {
            let path: Vec<_> = pin.path.iter().map(|name| identifier(name)).collect();
            Some(format!("            {} = {},\n", path.join("."), number(pin)?))
        });
        format!("        {title} {{\n{}        }},\n", lines.collect::<String>())
    };
    format!(
        "    native_struct_core::assert_layout!(\n        {name},\n        size = {},\n        align = {},\n{}{}    );\n",
        c.size,
        c.align,
        part("fields", |pin| pin.offset),
        part("field_sizes", |pin| pin.size),
    )
}

fn assert_members(name: &str, pins: &[Pin]) -> String {
    let lines = pins.iter().filter_map(|pin| {
        let numbers: Vec<_> = [pin.offset, pin.size].into_iter().flatten().filter(|_| !pin.is_by_name).collect();
        let path = pin.path.join(".").replace(&format!(".{ELEMENT}"), ELEMENT);
        match (pin.kind, numbers.is_empty()) {
            (CKind::Any, true) => None,
            (kind, true) => Some(format!("        {path:?}: {kind:?},\n")),
            (kind, false) => Some(format!("        {path:?}: {kind:?} {numbers:?},\n")),
        }
    });
    format!("    native_struct_core::__assert_members!(\n        {name},\n{}    );\n", lines.collect::<String>())
}
