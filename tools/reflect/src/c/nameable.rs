//! Finds a spelling by which a question can name each struct and union of a source.

use std::collections::{BTreeSet, HashSet};

use super::language::Language;
use super::model::{Kind, Record, TypeId, Unit};
use super::syntax::{is_type_name, is_word_character};

/// Each struct and union that the source can name, with a spelling. One without a tag is named by a way to reach it.
pub(super) fn records(unit: &Unit, language: Language) -> Vec<(TypeId, String)> {
    let mut search = Search { unit, seen: HashSet::new(), found: Vec::new() };
    for &id in &unit.declared {
        // The compiler's own types have no spelling, and nor have many of the C++ library's.
        let is_internal = |name: &str| name.starts_with("__va_list") || language.is_cpp() && is_cpp_internal(name);
        let Some(name) = unit[id].name.as_deref().filter(|name| !is_internal(name)) else { continue };
        match &unit[id].kind {
            Kind::Record(record) => {
                let spelling = format!("{} {name}", if record.is_union { "union" } else { "struct" });
                search.members(record, &format!("(*({spelling} *)0)"));
                search.found.push((id, spelling));
            }
            Kind::Typedef(_) => {
                // Not every clang describes the `aligned` of a typedef.
                let has_tag = unit.record(id).is_some() && unit[unit.resolve(id)].name.is_some();
                search.found.extend(has_tag.then(|| (id, name.into())));
                search.value(id, &format!("(*({name} *)0)"));
            }
            _ => {}
        }
    }
    search.found
}

/// The instances of the source's class templates that are named, and not laid out.
pub(super) fn unmade_instances(unit: &Unit, language: Language) -> Vec<&str> {
    let incomplete = unit.declared.iter().filter(|&&id| matches!(unit[id].kind, Kind::Incomplete));
    let names = incomplete.filter_map(|&id| unit[id].name.as_deref());
    names.filter(|name| name.ends_with('>') && !is_cpp_internal(name) && is_type_name(name, language)).collect()
}

fn is_cpp_internal(name: &str) -> bool {
    name.starts_with("std::") || name.starts_with("__") && name.contains("::") || name.contains(['(', '{'])
}

/// The directives that keep a macro from changing a name which the compiler itself gave us.
pub(super) fn undefine(records: &[(TypeId, String)]) -> String {
    let words = records.iter().flat_map(|(_, spelling)| spelling.split(|character| !is_word_character(character)));
    let names: BTreeSet<_> = words.filter(|word| word.starts_with(|first: char| !first.is_numeric())).collect();
    names.into_iter().filter(|name| *name != "defined").map(|name| format!("#undef {name}\n")).collect()
}

struct Search<'a> {
    unit: &'a Unit,
    seen: HashSet<TypeId>,
    found: Vec<(TypeId, String)>,
}

impl Search<'_> {
    /// Follows `expression`, which has the type `id`, to the records without a tag.
    fn value(&mut self, id: TypeId, expression: &str) {
        let (unit, resolved) = (self.unit, self.unit.resolve(id));
        match &unit[resolved].kind {
            Kind::Pointer(inner) | Kind::Array { element: inner, .. } => {
                self.value(*inner, &format!("{expression}[0]"))
            }
            Kind::Record(record) if unit[resolved].name.is_none() && self.seen.insert(resolved) => {
                // An aligned typedef has an alignment of its own, which is not the record's.
                let is_aligned = |&alias: &TypeId| alias != resolved && unit[alias].declared_align.is_some();
                let owner = unit.aliases(id).find(is_aligned).unwrap_or(resolved);
                self.found.push((owner, format!("__typeof__({expression})")));
                self.members(record, expression);
            }
            _ => {}
        }
    }

    fn members(&mut self, record: &Record, expression: &str) {
        for member in record.members.iter().filter(|member| !member.is_base) {
            match (&member.name, self.unit.record(member.ty)) {
                (Some(name), _) => self.value(member.ty, &format!("{expression}.{name}")),
                (None, Some(anonymous)) => self.members(anonymous, expression),
                (None, None) => {}
            }
        }
    }
}
