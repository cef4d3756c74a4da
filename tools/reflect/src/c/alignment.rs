//! Finds alignments and packing, which debug information leaves out.

use std::collections::HashMap;

use super::error::Error;
use super::language::Language;
use super::model::{Kind, Member, Number, Record, TypeId, Unit};
use super::probe::Probe;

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

    let mut measurements = Measurements::default();
    for ((_, is_float), answer) in numbers.iter().zip(&answers) {
        if let Ok(members) = answer
            && let Kind::Pointer(size) = answered[members[1].ty].kind
        {
            measurements.numbers.insert((answered[size].size, *is_float), align(members));
        }
    }
    let mut complaints = Vec::new();
    for ((id, _), answer) in types.iter().zip(answers.into_iter().skip(numbers.len())) {
        match answer {
            Ok(members) => _ = measurements.types.insert(*id, align(&members)),
            Err(complaint) => complaints.push(complaint),
        }
    }
    for index in 0..unit.types.len() {
        measurements.fill(unit, TypeId(index));
    }
    Ok(complaints)
}

/// What the compiler said.
#[derive(Default)]
struct Measurements {
    /// By size, and by whether the number is a float.
    numbers: HashMap<(usize, bool), usize>,
    types: HashMap<TypeId, usize>,
}

impl Measurements {
    /// Sets the alignment of a type and of its parts, unless it has one, and returns it.
    fn fill(&self, unit: &mut Unit, id: TypeId) -> usize {
        if unit[id].align != 0 {
            return unit[id].align;
        }
        let (size, declared, measured) = (unit[id].size, unit[id].declared_align, self.types.get(&id).copied());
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
                let limit = if size == 0 { usize::MAX } else { largest_power_in(size) };
                let align = raised.fold(pack, usize::max).min(limit);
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
