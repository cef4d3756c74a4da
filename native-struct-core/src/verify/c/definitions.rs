//! Finds the C definition of each Rust struct, or says why there is none.

use std::collections::HashSet;
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use native_struct_reflect::c::{self, Error, Found, Kind, Language, Missing, Source, TypeId, Unit};
use native_struct_reflect::names::nearest_advice;

use super::pair_key::PairKey;
use crate::StructLayout;
use crate::verify::Report;
use crate::verify::gpu_layout::gpu_layout;
use crate::verify::report::Section;

/// The types of one target.
pub(super) struct Definitions {
    pub(super) unit: Unit,
    /// For each layout its struct or union, or else why it has none.
    pub(super) records: Vec<Result<TypeId, Section>>,
}

impl Definitions {
    pub(super) fn find(source: &Source, target: Option<&str>, layouts: &[&StructLayout]) -> Result<Self, Report> {
        if layouts.is_empty() {
            return Err(Report::failure("the list of types is empty".into(), String::new()));
        }
        let language = source.language.with_flags(&source.flags).map_err(Report::unread)?;
        let names = layouts.iter().map(|layout| type_name(layout, language)).collect::<Result<Vec<_>, _>>()?;
        let Found { unit, types } = source.find(target, &names).map_err(|error| unread(source, error))?;

        let known = if types.iter().any(Result::is_err) { known_names(source, target, language) } else { Vec::new() };
        let record = |(layout, ty): (&&StructLayout, _)| {
            let (name, c_name, header) = (layout.name(), layout.c_name(), source.path.display());
            let nearest = || nearest_advice(c_name, known.iter().map(String::as_str));
            let problem = match ty {
                Ok(id) if unit.record(id).is_some() => return Ok(id),
                Ok(_) => format!("`{c_name}` is not a struct or a union: check the `c_name` of `{name}`"),
                Err(Missing::Incomplete) => format!(
                    "`{header}` does not define `{c_name}`: check the name, and any macro that it needs; {}",
                    nearest()
                ),
                Err(Missing::Unknown(complaint)) if language.is_cpp() => format!(
                    "`{header}` has no type `{c_name}` ({complaint}): check `c_name`, which has the namespaces and the \
                     template arguments; {}",
                    nearest()
                ),
                Err(Missing::Unknown(_)) => format!(
                    "`{header}` has no type `{c_name}`: check `c_name` (a tag is written \"struct {c_name}\"), and any \
                     macro that the type needs; {}",
                    nearest()
                ),
                Err(Missing::Omitted(reason)) => format!("cannot read `{c_name}` from `{header}`, since {reason}"),
                Err(Missing::NeedsClang) => format!(
                    "`{c_name}` holds an `ext_vector_type`, which gcc ignores: check it with clang, \
                     as by `CHeader::compiler(\"clang\")`"
                ),
            };
            Err(Section::without_detail(format!("`{name}` has no C definition"), [problem].into()))
        };
        let records = layouts.iter().zip(types).map(record).collect();
        Ok(Self { unit, records })
    }

    /// Each layout that has a definition, with that.
    pub(super) fn listed(&self, layouts: &[&StructLayout]) -> HashSet<PairKey> {
        let defined = layouts.iter().zip(&self.records).filter_map(|(layout, id)| Some((layout, *id.as_ref().ok()?)));
        defined.map(|(layout, id)| PairKey::new(&self.unit, gpu_layout(layout), id)).collect()
    }
}

/// The report of a source that could not be read. One that may be in another language points to its constructor.
pub(super) fn unread(source: &Source, mut error: Error) -> Report {
    if error.is_in_source && source.language == Language::C {
        error.detail += match Language::of_path(&source.path) {
            Some(Language::Cpp) => "\n\n`CHeader::new` reads C. For C++, use `CHeader::cpp`.",
            Some(Language::Cuda) => "\n\n`CHeader::new` reads C. For CUDA, use `CHeader::cuda`.",
            Some(Language::OpenCl) => "\n\n`CHeader::new` reads C. For OpenCL C, use `CHeader::opencl`.",
            Some(Language::C) | None => {
                "\n\n`CHeader::new` reads C. Other languages have `CHeader::cpp`, `CHeader::cuda` and `CHeader::opencl`."
            }
        };
    }
    if error.detail.contains("ext_vector_type") && !error.title.contains("clang") {
        error.detail += "\n\nOnly clang has `ext_vector_type`: use `CHeader::compiler(\"clang\")`.";
    }
    Report::unread(error)
}

fn type_name(layout: &StructLayout, language: Language) -> Result<&'static str, Report> {
    let c_name = layout.c_name();
    if c::is_type_name(c_name, language) {
        return Ok(c_name);
    }
    let fix = if language.is_cpp() {
        "Write a name with its namespaces and template arguments, such as `sim::Row<float, 4>`."
    } else if c::is_type_name(c_name, Language::Cpp) {
        "It is a name of C++, which `CHeader::cpp` and `CHeader::cuda` read."
    } else {
        "Write a typedef name, `struct tag` or `union tag`."
    };
    let title = format!("the `c_name` of `{}`, {c_name:?}, cannot be the name of a {language} type", layout.name());
    Err(Report::failure(title, fix.into()))
}

/// Each struct and union of the source, as a `c_name` spells it.
fn known_names(source: &Source, target: Option<&str>, language: Language) -> Vec<String> {
    // The names are only advice, and the report that they are for is already a failure.
    let unit = source.list(target).unwrap_or_default();
    let records = unit.declared.iter().filter(|&&id| unit.record(id).is_some());
    let spell = |&id: &TypeId| match (&unit[id].kind, &unit[id].name) {
        (Kind::Record(_), Some(name)) if language.is_cpp() => name.to_string(),
        _ => unit.spell(id),
    };
    records.map(spell).collect()
}
