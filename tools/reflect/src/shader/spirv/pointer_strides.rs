//! Finds the strides at which code steps from one device address to the next.
//!
//! Slang and DXC state them on the pointer's type. glslang writes `nodes[i]` as arithmetic on integers, with a stride
//! that `buffer_reference_align` rounds up and that nothing else records.

use std::collections::{BTreeSet, HashMap};
use std::iter;

use spirv::{Decoration, MemoryAccess, Op, Word};

use super::annotations::Target;
use super::layouts::Layouts;
use super::words::Words;
use crate::shader::types::TypeId;

const MAX_ALIGN: usize = 256;

/// What a value in a function is known to be. `Word`s are pointer types.
#[derive(Clone, Copy)]
enum Traced {
    Pointer(Word),
    /// A pointer to a part of such a pointer's target.
    Part(Word),
    /// A pointer as an integer.
    Address(Word),
    /// Something times a constant.
    Scaled(u64),
    /// A pointer as an integer, plus or minus a distance.
    Moved(Word, Distance),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    Scaled(u64),
    /// An unknown number of strides, which the compiler has multiplied out.
    Constant(u64),
}

/// Each type that is stepped through, with the stride.
pub(super) fn find(words: &Words, layouts: &Layouts) -> Vec<(TypeId, usize)> {
    if layouts.addresses.is_empty() {
        return Vec::new();
    }
    let mut trace = Trace { layouts, values: HashMap::new(), aligns: HashMap::new(), moves: BTreeSet::new() };
    for (op, operands) in words.instructions().skip_while(|(op, _)| *op != Op::Function) {
        trace.note(op, operands);
    }
    let target = |pointer: &Word| layouts.get(layouts.addresses.get(pointer)?.0);
    let stated = layouts.addresses.keys().filter_map(|pointer| {
        let stride = layouts.annotations.decoration(Target::Id(*pointer), Decoration::ArrayStride)?;
        Some((target(pointer)?, stride as usize))
    });
    let computed = trace.moves.iter().filter_map(|(pointer, distance)| {
        let (ty, align) = (target(pointer)?, trace.aligns.get(pointer).copied().unwrap_or(1));
        Some((ty, stride(*distance, layouts.types.size(ty)?, align)?))
    });
    stated.chain(computed).collect()
}

struct Trace<'a> {
    layouts: &'a Layouts,
    values: HashMap<Word, Traced>,
    /// The greatest alignment that an access through each pointer type claims.
    aligns: HashMap<Word, usize>,
    /// Each distance by which a pointer becomes another of the same type.
    moves: BTreeSet<(Word, Distance)>,
}

impl Trace<'_> {
    fn note(&mut self, op: Op, operands: &[Word]) {
        if let (Op::Load, &[_, _, pointer, flags, align, ..]) | (Op::Store, &[pointer, _, flags, align, ..]) =
            (op, operands)
            && MemoryAccess::from_bits_retain(flags).contains(MemoryAccess::ALIGNED)
            && let Some(Traced::Pointer(ty) | Traced::Part(ty)) = self.values.get(&pointer)
        {
            let greatest = self.aligns.entry(*ty).or_default();
            *greatest = (align as usize).max(*greatest);
        }
        let [ty, id, arguments @ ..] = operands else { return };
        let first = arguments.first().and_then(|first| self.values.get(first)).copied();
        let constant = |id: &Word| self.layouts.constants.get(*id);
        let value = match (op, first, arguments) {
            (Op::AccessChain | Op::InBoundsAccessChain, Some(Traced::Pointer(whole) | Traced::Part(whole)), _) => {
                Some(Traced::Part(whole))
            }
            (Op::ConvertPtrToU, Some(Traced::Pointer(pointer)), _) => Some(Traced::Address(pointer)),
            (Op::IMul, _, [left, right]) => constant(right).or(constant(left)).map(Traced::Scaled),
            (Op::IAdd | Op::ISub, Some(Traced::Address(pointer)), [_, by]) => {
                self.distance(*by).map(|by| Traced::Moved(pointer, by))
            }
            (Op::IAdd, _, [by, address]) => match self.values.get(address) {
                Some(&Traced::Address(pointer)) => self.distance(*by).map(|by| Traced::Moved(pointer, by)),
                _ => None,
            },
            (Op::ConvertUToPtr, Some(Traced::Moved(pointer, by)), _) if pointer == *ty => {
                self.moves.insert((pointer, by));
                Some(Traced::Pointer(pointer))
            }
            // Within a function, a type can only be the first operand as the type of the result.
            _ => self.layouts.addresses.contains_key(ty).then_some(Traced::Pointer(*ty)),
        };
        self.values.extend(value.map(|value| (*id, value)));
    }

    fn distance(&self, id: Word) -> Option<Distance> {
        match self.values.get(&id) {
            Some(&Traced::Scaled(factor)) => Some(Distance::Scaled(factor)),
            _ => self.layouts.constants.get(id).map(|bytes| Distance::Constant(bytes.cast_signed().unsigned_abs())),
        }
    }
}

/// The stride that a distance shows, for a target whose members end at `extent`.
fn stride(distance: Distance, extent: usize, align: usize) -> Option<usize> {
    match distance {
        // A smaller factor counts words or bytes, not targets.
        Distance::Scaled(factor) => usize::try_from(factor).ok().filter(|factor| *factor >= extent),
        Distance::Constant(0) => None,
        Distance::Constant(bytes) => {
            let aligns = iter::successors(Some(align.max(1)), |align| (*align < MAX_ALIGN).then(|| align * 2));
            let mut strides = aligns.filter_map(|align| extent.checked_next_multiple_of(align));
            strides.find(|stride| bytes.checked_rem(*stride as u64) == Some(0))
        }
    }
}
