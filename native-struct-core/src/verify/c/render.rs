//! Writes clang's numbers for each target as Rust.

use std::collections::HashSet;
use std::format;
use std::string::String;
use std::vec::Vec;

use native_struct_reflect::c::{self, Source, Type};
use native_struct_reflect::names::identifier;

use super::assertions::{Assertion, Assertions, ELEMENT};
use super::definitions::Definitions;
use super::generated_file::Format;
use crate::__private::CKind;
use crate::StructLayout;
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
pub(super) fn file(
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
    if let Some(kernel) = layouts.iter().find(|layout| layout.is_kernel) {
        let title = format!("`{}` is a kernel's arguments, which have no layout to assert", kernel.name());
        return Err(Report::failure(title, "List only the structs, and compare the kernel with `check`.".into()));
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
    let calls = |(layout, id): (&&StructLayout, Result<_, _>)| {
        let (id, name, is_plain) = (id?, identifier(layout.name()), layout.encoding.is_none());
        let Assertions { list: mut assertions, problems, .. } =
            Assertions::collect(&unit, &listed, gpu_layout(layout), id, is_plain);
        if !problems.is_empty() {
            let title = format!("`{}` differs from C's `{}`", layout.name(), layout.c_name());
            return Err(Section::without_detail(title, problems));
        }
        if !is_plain {
            let size = Some(unit[id].size);
            assertions
                .insert(0, Assertion { path: Vec::new(), kind: CKind::Any, offset: Some(0), size, is_by_name: false });
            return Ok(assert_members(&name, &assertions));
        }
        let members = if format == Format::WithMembers { assert_members(&name, &assertions) } else { String::new() };
        Ok(assert_layout(&name, &unit[id], &assertions) + &members)
    };
    layouts.iter().zip(records).map(calls).collect()
}

fn assert_layout(name: &str, c: &Type, assertions: &[Assertion]) -> String {
    let part = |title: &str, number: fn(&Assertion) -> Option<usize>| {
        let lines = assertions.iter().filter(|assertion| assertion.is_by_name).filter_map(|assertion| {
            let path: Vec<_> = assertion.path.iter().map(|name| identifier(name)).collect();
            Some(format!("            {} = {},\n", path.join("."), number(assertion)?))
        });
        format!("        {title} {{\n{}        }},\n", lines.collect::<String>())
    };
    format!(
        "    native_struct_core::assert_layout!(\n        {name},\n        size = {},\n        align = {},\n{}{}    );\n",
        c.size,
        c.align,
        part("fields", |assertion| assertion.offset),
        part("field_sizes", |assertion| assertion.size),
    )
}

fn assert_members(name: &str, assertions: &[Assertion]) -> String {
    let lines = assertions.iter().filter_map(|assertion| {
        let numbers: Vec<_> =
            [assertion.offset, assertion.size].into_iter().flatten().filter(|_| !assertion.is_by_name).collect();
        let path = assertion.path.join(".").replace(&format!(".{ELEMENT}"), ELEMENT);
        match (assertion.kind, numbers.is_empty()) {
            (CKind::Any, true) => None,
            (kind, true) => Some(format!("        {path:?}: {kind:?},\n")),
            (kind, false) => Some(format!("        {path:?}: {kind:?} {numbers:?},\n")),
        }
    });
    format!("    native_struct_core::__assert_members!(\n        {name},\n{}    );\n", lines.collect::<String>())
}
