//! Writes clang's numbers for each target as calls of `assert_layout!`.

use std::collections::HashSet;
use std::format;
use std::path::Path;
use std::string::String;
use std::vec::Vec;

use super::c_type::{Definition, Record};
use super::compiler::{Compiler, Options};
use super::pairing::{self, Pair};
use super::{compare, probe, target};
use crate::verify::Report;
use crate::verify::report::Section;
use crate::{BitField, StructLayout, TypeKind};

/// The keywords of every edition that `r#` turns into names.
const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn \
    for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try \
    type typeof unsafe unsized use virtual where while yield";

/// The targets on which C has the same numbers.
struct Group<'a> {
    /// Each triple with its `cfg` predicate.
    targets: Vec<(&'a str, String)>,
    calls: String,
}

/// One block of assertions for each set of targets that agree.
pub(super) fn render(
    options: &Options,
    header: &Path,
    layouts: &[&StructLayout],
    targets: &[&str],
) -> Result<String, Report> {
    check_lists(layouts, targets)?;
    let mut groups: Vec<Group<'_>> = Vec::new();
    let mut sections = Vec::new();
    for &triple in targets {
        let predicate = target::predicate(triple)?;
        let found = probe::find(&Compiler::new(options, Some(triple))?, header, layouts)?;
        let mut calls = String::new();
        for (layout, definition) in layouts.iter().zip(found) {
            match definition.and_then(|definition| call(layout, &definition)) {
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
    Ok(groups.iter().map(block).collect())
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

fn call(layout: &StructLayout, c: &Definition) -> Result<String, Section> {
    let mut pins = Pins::default();
    pins.add_members(layout.name(), &[], 0, layout, &c.record);
    if !pins.problems.is_empty() {
        let title = format!("`{}` differs from C's `{}`", layout.name(), layout.c_name());
        return Err(Section { title, mismatches: pins.problems, detail: String::new() });
    }
    let mut call = format!("    native_struct_core::assert_layout!(\n        {},\n", identifier(layout.name()));
    call += &format!("        size = {},\n        align = {},\n", c.size, c.align);
    for (part, numbers) in [("fields", &pins.offsets), ("field_sizes", &pins.sizes)] {
        let lines: String =
            numbers.iter().map(|(field, number)| format!("            {field} = {number},\n")).collect();
        call += &format!("        {part} {{\n{lines}        }},\n");
    }
    Ok(call + "    );\n")
}

/// C's numbers, each with the Rust path of its field.
#[derive(Default)]
struct Pins {
    offsets: Vec<(String, usize)>,
    sizes: Vec<(String, usize)>,
    /// What is wrong whatever numbers Rust has on the target.
    problems: Vec<String>,
}

impl Pins {
    /// Pins the fields of `layout`, which lies at `path` and, in C, at the offset `base`.
    fn add_members(&mut self, owner: &str, path: &[&str], base: usize, layout: &StructLayout, record: &Record) {
        for pair in pairing::pair(owner, layout, record, &mut self.problems) {
            let (label, path) = (pair.label(owner), [path, &pair.path].concat());
            let field = path.iter().map(|name| identifier(name)).collect::<Vec<_>>().join(".");
            if let Some(bits) = pair.bit_field {
                self.add_bit_field(&label, field, base, bits, &pair);
                continue;
            }
            self.problems.extend(compare::undeclared_bit_field(&label, &pair));
            let (ty, offset) = (pair.field.ty(), base + pair.member.offset());
            self.offsets.push((field.clone(), offset));
            self.sizes.push((field, pair.member.bits.len() / 8));
            // A C type without a name cannot be listed by itself. A newtype hides the path to its fields.
            if let (TypeKind::Struct(inner), Some(record)) = (ty.kind(), pair.member.ty.record())
                && pair.member.name.is_some()
                && !record.is_named
                && format!("{ty}") == inner.name()
            {
                self.add_members(&label, &path, offset, inner, record);
            }
        }
    }

    /// Pins the integer to the offset that puts this bitfield where C has it.
    fn add_bit_field(&mut self, label: &str, field: String, base: usize, bits: &BitField, pair: &Pair) {
        self.problems.extend(compare::wrong_width(label, bits, pair));
        let (position, c_start) = (bits.position() as usize, pair.member.bits.start);
        let offset = c_start.checked_sub(position).filter(|start| start % 8 == 0).map(|start| base + start / 8);
        let pinned = self.offsets.iter().find(|(other, _)| *other == field).map(|(_, offset)| *offset);
        match (offset, pinned) {
            (Some(offset), None) => self.offsets.push((field, offset)),
            (Some(offset), Some(pinned)) if offset == pinned => {}
            _ => self.problems.push(format!(
                "`{label}` starts at bit {position} of its integer, which cannot be where C's `{}` is, at bit \
                 {c_start} of the struct: check the order and the widths in `bits(…)`",
                pair.member.label(),
            )),
        }
    }
}

fn identifier(name: &str) -> String {
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { format!("r#{name}") } else { name.into() }
}
