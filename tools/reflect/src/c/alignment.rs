//! Finds alignments and packing, which debug information leaves out.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::error::Error;
use super::language::Language;
use super::model::{Kind, Member, Number, Record, TypeId, Unit};
use super::probe::Probe;
use super::syntax::is_word_character;

/// The built-in types whose alignment may be less than their size, each with whether it is a float.
const NUMBERS: [(&str, bool); 7] = [
    ("short", false),
    ("int", false),
    ("long", false),
    ("long long", false),
    ("float", true),
    ("double", true),
    ("long double", true),
];

/// Asks the compiler for the alignment of each type by its spelling, and works out the rest from those.
///
/// Returns the compiler's complaints about the spellings that it refused.
pub(super) fn measure(
    probe: &mut Probe<'_>,
    unit: &mut Unit,
    directives: &str,
    types: &[(TypeId, String)],
) -> Result<Vec<String>, Error> {
    let operator = if probe.language().is_cpp() { "alignof" } else { "_Alignof" };
    // OpenCL aligns each number to its size, and has no `long long`.
    let numbers = if probe.language() == Language::OpenCl { &[][..] } else { &NUMBERS };
    let spellings = numbers.iter().map(|(name, _)| *name).chain(types.iter().map(|(_, spelling)| spelling.as_str()));
    let question = |ty| format!("char native_struct_align[{operator}({ty})], (*native_struct_size)[sizeof({ty})];");
    let (answered, answers) = probe.ask_types(directives, &spellings.map(question).collect::<Vec<_>>())?;
    let align = |members: &[Member]| answered[members[0].ty].size;

    let mut known = Known::default();
    for ((_, is_float), answer) in numbers.iter().zip(&answers) {
        if let Ok(members) = answer
            && let Kind::Pointer(size) = answered[members[1].ty].kind
        {
            known.numbers.insert((answered[size].size, *is_float), align(members));
        }
    }
    let mut complaints = Vec::new();
    for ((id, _), answer) in types.iter().zip(answers.into_iter().skip(numbers.len())) {
        match answer {
            Ok(members) => _ = known.measured.insert(*id, align(&members)),
            Err(complaint) => complaints.push(complaint),
        }
    }
    for index in 0..unit.types.len() {
        known.fill(unit, TypeId(index));
    }
    Ok(complaints)
}

/// What the compiler said.
#[derive(Default)]
struct Known {
    /// By size, and by whether the number is a float.
    numbers: HashMap<(usize, bool), usize>,
    measured: HashMap<TypeId, usize>,
}

impl Known {
    /// Sets the alignment of a type and of its parts, unless it has one, and returns it.
    fn fill(&self, unit: &mut Unit, id: TypeId) -> usize {
        if unit[id].align != 0 {
            return unit[id].align;
        }
        let (size, declared, measured) = (unit[id].size, unit[id].declared_align, self.measured.get(&id).copied());
        let number = |is_float| self.numbers.get(&(size, is_float)).copied().unwrap_or(largest_power_in(size));
        let inferred = match unit[id].kind.clone() {
            Kind::Typedef(inner) | Kind::Const(inner) | Kind::Qualified(inner) | Kind::Array { element: inner, .. } => {
                let natural = self.fill(unit, inner);
                declared.unwrap_or(natural)
            }
            Kind::Number(kind) | Kind::Reversed(kind) => number(kind == Number::Float),
            Kind::Pointer(_) | Kind::Enum(_) | Kind::Other => number(false),
            Kind::Vector { .. } => largest_power_in(size),
            Kind::Void | Kind::Function(_) | Kind::Incomplete => 1,
            Kind::Record(record) => {
                let aligns: Vec<_> = record.members.iter().map(|member| self.fill(unit, member.ty)).collect();
                let natural = aligns.iter().copied().max().unwrap_or(1);
                let pack = packing(&record, &aligns, size, natural.min(measured.unwrap_or(natural)));
                let raised = record.members.iter().filter_map(|member| member.declared_align).chain(declared);
                let align =
                    raised.fold(pack, usize::max).min(if size == 0 { usize::MAX } else { largest_power_in(size) });
                unit.types[id.0].kind = Kind::Record(Record { pack: (pack < natural).then_some(pack), ..record });
                align
            }
        };
        unit.types[id.0].align = measured.unwrap_or(inferred);
        unit[id].align
    }
}

/// The largest alignment, up to `limit`, that the size and the offsets allow the members to keep.
fn packing(record: &Record, aligns: &[usize], size: usize, limit: usize) -> usize {
    let plain = record.members.iter().zip(aligns).filter(|(member, _)| !member.is_bit_field);
    let misplaced = plain.filter(|(member, align)| member.offset() % **align != 0).map(|(member, _)| member.offset());
    misplaced.chain([size]).filter(|&offset| offset != 0).map(largest_power_in).fold(limit, usize::min)
}

/// The largest power of two that divides `number`, or 1 for 0.
fn largest_power_in(number: usize) -> usize {
    (number & number.wrapping_neg()).max(1)
}

/// Each struct and union that the source can name, with a spelling. One without a tag is named by a way to reach it.
pub(super) fn nameable_records(unit: &Unit, language: Language) -> Vec<(TypeId, String)> {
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
            Kind::Typedef(_) => search.value(id, &format!("(*({name} *)0)")),
            _ => {}
        }
    }
    search.found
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
