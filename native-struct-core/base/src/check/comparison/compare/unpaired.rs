//! Reports the fields and members that have no twin.

use super::fields::RustField;
use super::pairing::Pairing;
use super::sides::{Sides, Unpaired};
use crate::check::comparison::mismatch::{FieldOf, FieldProblem, MemberProblem, Mismatch, Mismatches, Move, PlacedBy};

/// Accounts for every member for which no field stands. `size` is that of the Rust struct.
pub(super) const fn report_members<'a>(pairing: &Pairing<'a>, size: usize, findings: &mut Mismatches<'_, 'a>) {
    let mut index = 0;
    while index < pairing.sides.members.len() {
        if !pairing.is_paired(index)
            && let Some(mismatch) = member_mismatch(&pairing.sides, index, size)
        {
            findings.add(mismatch);
        }
        index += 1;
    }
}

const fn member_mismatch<'a>(sides: &Sides<'a>, index: usize, size: usize) -> Option<Mismatch<'a>> {
    let (owner, base, theirs) = (sides.fields.layout(), sides.window.base, sides.members[index].offset);
    let problem = match sides.unpaired(index) {
        Unpaired::BeforeBase | Unpaired::Padding => return None,
        Unpaired::MovedPadding(field) => {
            let Some(ours) = sides.offset_of(&field) else { return None };
            let problem = FieldProblem::Offset { ours, theirs, fix: Move::OrRename };
            return Some(Mismatch::Field(FieldOf { owner, field: field.layout }, problem));
        }
        Unpaired::Skipped(field) => MemberProblem::Skipped(field.layout),
        Unpaired::RuntimeArray | Unpaired::Missing if theirs < base => MemberProblem::BeforeBase(base),
        Unpaired::RuntimeArray if size <= theirs - base => return None,
        Unpaired::RuntimeArray => MemberProblem::Overlapped(size),
        Unpaired::Missing => MemberProblem::Missing(sides.fields.placed_by()),
    };
    Some(Mismatch::Member(owner, sides.member(index), problem))
}

/// What is wrong with a real field for which this shader has no member. Another stage may declare it.
pub(super) const fn field_problem<'a>(sides: &Sides<'a>, field: &RustField) -> Option<FieldProblem<'a>> {
    let start = match (sides.window.is_partial, sides.offset_of(field), sides.fields.placed_by()) {
        (true, Some(start), _) => start,
        (true, None, PlacedBy::Shader) => return Some(FieldProblem::InNoStage),
        _ => return Some(FieldProblem::NotInShader),
    };
    let (end, mut index) = (start.saturating_add(field.placed.end()), 0);
    while index < sides.members.len() {
        let member = &sides.members[index];
        if !member.is_padding() && member.offset < end && start < sides.owner.end_of(member) {
            return Some(FieldProblem::Overlaps(sides.member(index)));
        }
        index += 1;
    }
    None
}
