//! Makes one change to a random struct.

use crate::model::{Alignment, Generator, Member, NUMBERS, Number, Record, Type};

/// Each change is tried on both sides, so `Drop` is also the addition of a member to the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    Swap,
    Retype,
    Drop,
    Resize,
    Transpose,
    Realign,
    /// A struct becomes a union.
    Overlay,
    /// A bitfield gets another place, width or sign.
    Rebit,
    /// A pointer gets another target, or another constness.
    Repoint,
}

pub(crate) const CHANGES: [Change; 9] = {
    use Change::*;
    [Swap, Retype, Drop, Resize, Transpose, Realign, Overlay, Rebit, Repoint]
};

/// When a pair must be refused. The manual lists the cases of the second kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    Always,
    /// Only if the whole, or a field that both sides have, has other numbers.
    IfSomethingMoves,
}

/// When each pair must be refused: the one whose C was changed, and the one whose Rust was.
pub(crate) type Expected = [Refusal; 2];

const ALWAYS: Expected = [Refusal::Always; 2];
const IF_SOMETHING_MOVES: Expected = [Refusal::IfSomethingMoves; 2];

/// Changes `record`, or one inside it. It returns `None` if the place that it chose does not allow the change.
pub(crate) fn apply(change: Change, record: &mut Record, random: &mut Generator) -> Option<Expected> {
    let index = random.rng.usize(..record.members.len());
    if let Type::Record(inner) = &mut record.members[index].ty
        && random.rng.u8(..4) > 0
    {
        return apply(change, inner, random);
    }
    match change {
        Change::Swap => {
            let other = random.rng.usize(..record.members.len());
            record.members.swap(index, other);
            (!record.is_union && index != other).then_some(ALWAYS)
        }
        Change::Drop => {
            let dropped = record.members.remove(index);
            let may_be_extra = if dropped.name.starts_with('_') { Refusal::IfSomethingMoves } else { Refusal::Always };
            let may_be_left_out = if record.is_union { Refusal::IfSomethingMoves } else { Refusal::Always };
            record.members.iter().any(|member| !member.name.starts_with('_')).then_some([may_be_extra, may_be_left_out])
        }
        Change::Realign => {
            let alignment =
                random.pick(&[Alignment::Natural, Alignment::Packed, Alignment::Raised(16), Alignment::Raised(64)]);
            let is_possible = alignment != record.alignment && (alignment != Alignment::Packed || record.is_flat());
            record.alignment = alignment;
            is_possible.then_some(IF_SOMETHING_MOVES)
        }
        Change::Overlay => {
            let suits_a_union = |member: &Member| !matches!(member.ty, Type::Bits(_)) && !member.name.starts_with('_');
            record.is_union = !record.is_union;
            record.members.iter().all(suits_a_union).then_some(ALWAYS)
        }
        _ => {
            let member = &mut record.members[index];
            change_member(change, member, random)?;
            Some(if member.name.starts_with("_m") { IF_SOMETHING_MOVES } else { ALWAYS })
        }
    }
}

fn change_member(change: Change, member: &mut Member, random: &mut Generator) -> Option<()> {
    match (change, &mut member.ty, &mut member.dimensions[..]) {
        (Change::Retype, Type::Number(number), _) => *number = another(*number, random),
        (Change::Resize, _, [.., len]) => *len += 1,
        (Change::Transpose, _, [rows, columns]) if rows != columns => std::mem::swap(rows, columns),
        (Change::Repoint, Type::Pointer { is_const, .. }, _) if random.rng.bool() => *is_const = !*is_const,
        (Change::Repoint, Type::Pointer { target, .. }, _) => *target = another(*target, random),
        (Change::Rebit, Type::Bits(bits), _) => {
            let last = bits.len() - 1;
            match random.rng.u8(..3) {
                0 => bits.swap(0, last),
                1 => bits[last].width += 1,
                _ => bits[last].is_signed = !bits[last].is_signed,
            }
        }
        _ => return None,
    }
    Some(())
}

/// A number that is read differently. Half of the time it is a neighbour in the list, which often has the same size.
fn another(number: Number, random: &mut Generator) -> Number {
    let index = NUMBERS.iter().position(|it| *it == number).unwrap();
    loop {
        let other = if random.rng.bool() { NUMBERS[(index ^ 1) % NUMBERS.len()] } else { random.pick(&NUMBERS) };
        // `u8` reads every `_Bool`.
        if other != number && !matches!((number.0, other.0), ("u8", "bool") | ("bool", "u8")) {
            return other;
        }
    }
}
