//! Reports the fields and members that have no twin.

use super::fields::RustField;
use super::pairing::Pairing;
use super::sides::Sides;
use crate::check::comparison::mismatch::{FieldProblem, MemberProblem, Mismatch, Mismatches, PlacedBy};
use crate::model::placement::Placed;

/// Accounts for every member for which no field stands. `size` is that of `rust`, if it is the outermost type.
pub(super) const fn report_members<'a>(
    pairing: &Pairing<'_, 'a>,
    rust: Placed,
    size: Option<usize>,
    findings: &mut Mismatches<'_, 'a>,
) {
    let (sides, mut index) = (&pairing.sides, 0);
    while index < sides.theirs.members.len() {
        if pairing.is_left(index)
            && let Some(problem) = member_problem(sides, index, rust, size)
        {
            findings.add(Mismatch::Member(sides.fields.layout(), sides.member(index), problem));
        }
        index += 1;
    }
}

const fn member_problem(sides: &Sides<'_>, index: usize, rust: Placed, size: Option<usize>) -> Option<MemberProblem> {
    let (member, base) = (sides.member(index), sides.window.base);
    let Some(offset) = member.member.offset.checked_sub(base) else { return Some(MemberProblem::BeforeBase(base)) };
    if !member.value.is_runtime_array() {
        return Some(MemberProblem::Missing(sides.fields.placed_by()));
    }
    let size = if let Some(size) = size { size } else { rust.size() };
    if size <= offset { None } else { Some(MemberProblem::Overlapped(size)) }
}

/// What is wrong with a real field for which this shader has no member. Another stage may declare it.
pub(super) const fn field_problem<'a>(sides: &Sides<'a>, field: &RustField) -> Option<FieldProblem<'a>> {
    let start = match (sides.window.is_partial, sides.offset_of(field), sides.fields.placed_by()) {
        (true, Some(start), _) => start,
        (true, None, PlacedBy::Shader) => return Some(FieldProblem::InNoStage),
        (_, _, by) => return Some(FieldProblem::NotInShader(by)),
    };
    let (end, members) = (start.saturating_add(field.placed.end()), sides.theirs.members);
    // Members do not overlap, so just one can reach into the field from before it.
    let mut index = sides.first_from(start).saturating_sub(1);
    while index < members.len() && members[index].offset < end {
        if !members[index].is_padding() && start < sides.owner.end_of(&members[index]) {
            return Some(FieldProblem::Overlaps(sides.member(index)));
        }
        index += 1;
    }
    None
}
