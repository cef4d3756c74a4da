//! The two C files that make a compiler describe a header's types.
//!
//! The first finds the types, and compiles whether they exist or not. The second asks for the alignment of those that
//! do, which debug information leaves out.

use std::format;
use std::path::Path;
use std::string::{String, ToString};
use std::vec::Vec;

use super::c_type::{CKind, CType, Definition, Record};
use super::compiler::{Compiler, is_identifier};
use super::dwarf;
use crate::StructLayout;
use crate::verify::Report;
use crate::verify::report::Section;

/// The variable whose members each ask one question.
const PROBE: &str = "native_struct_probe";

/// The C definition of each layout, or why the header has none.
pub(super) fn find(
    compiler: &Compiler,
    header: &Path,
    layouts: &[&StructLayout],
) -> Result<Vec<Result<Definition, Section>>, Report> {
    if layouts.is_empty() {
        return Err(Report::failure("the list of types is empty".into(), String::new()));
    }
    let names = layouts.iter().map(|layout| type_name(layout)).collect::<Result<Vec<_>, _>>()?;
    let include = include(header)?;
    let compile =
        |members: String| compiler.compile(&format!("{include}\nstruct {{\n{members}}} {PROBE} = {{0}};\n"), header);

    // If `T` names a type, `int (T)` is a function that takes one. If not, it is an `int` named `T`.
    let members = names.iter().enumerate().map(|(i, name)| format!("void (*{PROBE}{i})(int ({name}));\n"));
    let types = answers(dwarf::inner_parameter_types(&compile(members.collect())?, PROBE), names.len())?;
    let records: Vec<_> =
        layouts.iter().zip(&types).map(|(layout, ty)| record(layout, ty.as_deref(), header)).collect();

    let members = names.iter().zip(&records).enumerate().map(|(i, (name, record))| {
        format!("char {PROBE}{i}[_Alignof({})];\n", if record.is_ok() { name } else { "char" })
    });
    let aligns = answers(dwarf::member_sizes(&compile(members.collect())?, PROBE), names.len())?;
    let definitions = records.into_iter().zip(aligns);
    Ok(definitions
        .map(|(found, align)| found.map(|(record, size)| Definition { record: record.clone(), size, align }))
        .collect())
}

/// Makes sure that every question has its answer, so that no type can pass unseen.
fn answers<T>(read: dwarf::Result<Vec<T>>, questions: usize) -> Result<Vec<T>, Report> {
    let reason = match read {
        Ok(answers) if answers.len() == questions => return Ok(answers),
        Ok(answers) => format!("it describes {} of {questions} types", answers.len()),
        Err(error) => error.to_string(),
    };
    let title = format!("cannot read the C compiler's debug information: {reason}");
    Err(Report::failure(title, "The check needs gcc or clang, writing plain DWARF into the object file.".into()))
}

fn include(header: &Path) -> Result<String, Report> {
    match header.to_str() {
        Some(name) if !name.is_empty() && !name.contains(|c: char| c == '"' || c.is_control()) => {
            Ok(format!("#include \"{name}\""))
        }
        _ => Err(Report::failure(
            format!("{header:?} cannot be the name of a header"),
            "A name is UTF-8 text on one line, without `\"`. `include_dir` takes any path.".into(),
        )),
    }
}

fn type_name(layout: &StructLayout) -> Result<String, Report> {
    let words: Vec<_> = layout.c_name().split_whitespace().collect();
    match words[..] {
        [name] | ["struct" | "union", name] if is_identifier(name) => Ok(words.join(" ")),
        _ => Err(Report::failure(
            format!("the `c_name` of `{}`, {:?}, cannot be the name of a C type", layout.name(), layout.c_name()),
            "Write a typedef name, `struct tag` or `union tag`.".into(),
        )),
    }
}

/// The record that `ty` is, with its size.
fn record<'a>(layout: &StructLayout, ty: Option<&'a CType>, header: &Path) -> Result<(&'a Record, usize), Section> {
    let (name, c_name, header) = (layout.name(), layout.c_name(), header.display());
    let problem = match ty {
        Some(CType { kind: CKind::Record(record), size, .. }) => return Ok((record, *size)),
        Some(CType { kind: CKind::Incomplete, .. }) => {
            format!("`{header}` does not define `{c_name}`: check the name, and any macro that it needs")
        }
        Some(_) => format!("`{c_name}` is not a struct or a union: check the `c_name` of `{name}`"),
        None => format!(
            "`{header}` has no type `{c_name}`: check `c_name` (a tag is written \"struct {c_name}\"), and any macro \
             that the type needs"
        ),
    };
    Err(Section { title: format!("`{name}` has no C definition"), mismatches: [problem].into(), detail: String::new() })
}
