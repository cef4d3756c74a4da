//! Compares the name and the offset of each field with those of its member.

use native_struct_names as names;

use super::fields::RustField;
use super::pairing::Pairing;
use super::unpaired::field_problem;
use crate::check::comparison::mismatch::{
    FieldOf, FieldProblem, MemberOf, MemberProblem, Mismatch, Mismatches, Move, PlacedBy,
};
use crate::text::is_same_text;

/// The last field above that holds a member's data.
#[derive(Clone, Copy)]
pub(super) struct Previous {
    /// The index of that member.
    pub(super) member: Option<usize>,
    /// How far the field must move.
    shift: i128,
}

impl Previous {
    pub(super) const NONE: Self = Self { member: None, shift: 0 };
}

/// Reports all that is wrong with `field` but its type. Returns the member with whose type that is to be compared.
pub(super) const fn compare_pair<'a>(
    pairing: &Pairing<'_, 'a>,
    field: &RustField,
    previous: &mut Previous,
    findings: &mut Mismatches<'_, 'a>,
) -> Option<MemberOf<'a>> {
    let sides = &pairing.sides;
    let (owner, by, base) = (sides.fields.layout(), sides.fields.placed_by(), sides.window.base);
    let subject = FieldOf { owner, field: field.layout };
    let Some(index) = pairing.member_for(field) else {
        if pairing.needs_member(field)
            && let Some(problem) = field_problem(sides, field)
        {
            findings.add(Mismatch::Field(subject, problem));
        }
        return None;
    };
    let (twin, ours) = (sides.member(index), sides.offset_of(field));
    let theirs = twin.member.offset;
    if !pairing.is_filled(index) {
        if let (Some(ours), Some(name)) = (ours, twin.member.name)
            && ours != theirs
            && (pairing.has_the_same_fillers || !names::is_filler(name))
        {
            findings.add(Mismatch::Field(subject, FieldProblem::Offset { ours, theirs, fix: Move::OrRename }));
        }
        return None;
    }

    let above = *previous;
    previous.member = Some(index);
    if theirs < base {
        findings.add(Mismatch::Member(owner, twin, MemberProblem::BeforeBase(base)));
        return None;
    }
    if !pairing.needs_member(field) && !matches!(by, PlacedBy::Rust) {
        findings.add(Mismatch::Member(owner, twin, MemberProblem::Skipped(field.layout)));
        return None;
    }
    let other_name = match twin.member.name {
        Some(name) if !is_same_text(name, field.layout.c_name) && !names::is_muted(field.layout.name, name) => {
            Some(name)
        }
        _ => None,
    };
    match (other_name, ours) {
        (Some(name), _) => findings.add(Mismatch::Field(subject, FieldProblem::Named(name))),
        (None, None) => findings.add(Mismatch::Field(subject, FieldProblem::NotInShader(by))),
        (None, Some(_)) => {}
    }
    let Some(ours) = ours else { return None };
    previous.shift = theirs as i128 - ours as i128;
    if previous.shift != 0 {
        let fix = advise_move(pairing, index, previous.shift, above);
        findings.add(Mismatch::Field(subject, FieldProblem::Offset { ours, theirs, fix }));
    }
    Some(twin)
}

const fn advise_move<'a>(pairing: &Pairing<'_, 'a>, index: usize, shift: i128, previous: Previous) -> Move<'a> {
    let sides = &pairing.sides;
    let mut before = index;
    while before > 0 && !pairing.is_filled(before - 1) {
        before -= 1;
    }
    match (before.checked_sub(1), previous.member, sides.fields.placed_by()) {
        (_, _, PlacedBy::Shader) => Move::By(shift, PlacedBy::Shader),
        (None, None, _) if index == 0 && shift > 0 => Move::WithBase(sides.window.base.saturating_add(shift as usize)),
        (None, None, by) => Move::By(shift, by),
        (None, Some(_), _) => Move::ToFront,
        (Some(theirs), Some(ours), by) if theirs == ours => Move::By(shift - previous.shift, by),
        (Some(theirs), _, _) => Move::After(sides.member(theirs)),
    }
}
