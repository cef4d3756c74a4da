//! Pairs the fields of a Rust struct with the members of a shader's.
//!
//! Equal names pair first, and then names that are alike. What is left pairs by offset or by order, to be reported as
//! renamed. In a module without names, only those last two apply.

use native_struct_names as names;

use super::fields::{RustField, RustFields};
use super::sides::Sides;
use crate::model::layout::TypeKind;
use crate::model::shader::lookup::Found;
use crate::model::shader::model::ShaderMember;

/// The index of the member that a field stands for, or of the field that stands for a member.
#[derive(Clone, Copy)]
pub(super) struct Twin(u16);

impl Twin {
    pub(super) const NONE: Self = Self(u16::MAX);
}

pub(super) struct Pairing<'t, 'a> {
    pub(super) sides: Sides<'a>,
    pub(super) has_the_same_fillers: bool,
    has_names: bool,
    of_fields: &'t mut [Twin],
    of_members: &'t mut [Twin],
    count: usize,
}

impl<'t, 'a> Pairing<'t, 'a> {
    /// Keeps the pairs at the start of `room`, and returns the rest. It is `None` if they do not fit.
    pub(super) const fn new(sides: Sides<'a>, room: &'t mut [Twin]) -> Option<(Self, &'t mut [Twin])> {
        let (field_count, members) = (sides.fields.layout().fields.len(), sides.theirs.members);
        let Some((twins, rest)) = room.split_at_mut_checked(field_count + members.len()) else { return None };
        let mut unset = twins.len();
        while unset > 0 {
            unset -= 1;
            twins[unset] = Twin::NONE;
        }
        let (of_fields, of_members) = twins.split_at_mut(field_count);
        let (has_the_same_fillers, has_names) = (sides.has_the_same_fillers(), has_names(members));
        let mut pairing = Self { sides, has_the_same_fillers, has_names, of_fields, of_members, count: 0 };
        if has_names {
            pairing.pair_by_name(Likeness::Exact);
            pairing.pair_by_name(Likeness::Alike);
            pairing.pair_leftovers();
        } else {
            pairing.pair_unnamed();
        }
        Some((pairing, rest))
    }

    /// Whether the shader must have a member for the field. Without names, nothing else tells its padding apart.
    pub(super) const fn needs_member(&self, field: &RustField) -> bool {
        field.is_real || field.layout.is_declared && !self.has_names
    }

    /// The index of the member that a field stands for.
    pub(super) const fn member_for(&self, field: &RustField) -> Option<usize> {
        match self.of_fields[field.index] {
            Twin(u16::MAX) => None,
            Twin(index) => Some(index as usize),
        }
    }

    /// Whether a member needs a field, and has none.
    pub(super) const fn is_left(&self, member: usize) -> bool {
        self.is_free(member) && self.sides.needs_field(member)
    }

    /// Whether a field holds the data of a member, and does not just name it as padding.
    pub(super) const fn is_filled(&self, member: usize) -> bool {
        if self.is_free(member) {
            return false;
        }
        let field = &self.sides.fields.layout().fields[self.of_members[member].0 as usize];
        match self.sides.theirs.members[member].name {
            Some(name) if field.is_padding() => names::fills(field.name, name),
            _ => true,
        }
    }

    const fn is_free(&self, member: usize) -> bool {
        matches!(self.of_members[member], Twin(u16::MAX))
    }

    const fn link(&mut self, field: usize, member: usize) {
        (self.of_fields[field], self.of_members[member]) = (Twin(member as u16), Twin(field as u16));
        self.count += 1;
    }

    const fn pair_by_name(&mut self, likeness: Likeness) {
        let (fields, theirs) = (self.sides.fields.layout().fields, self.sides.theirs);
        let (mut index, mut likely, member_count) = (0, 0, theirs.members.len());
        while index < fields.len() && self.count < member_count {
            let field = &fields[index];
            if matches!(self.of_fields[index], Twin(u16::MAX))
                && !matches!(field.ty.kind, TypeKind::Marker)
                && let (Some(Found::Exact(member)), Likeness::Exact) | (Some(Found::Alike(member)), Likeness::Alike) =
                    (theirs.find(field.c_name, likely), likeness)
                && self.is_free(member)
                && match likeness {
                    _ if field.is_padding() => !self.sides.lies_before_base(member),
                    Likeness::Exact => true,
                    Likeness::Alike => self.sides.needs_field(member),
                }
            {
                self.link(index, member);
                likely = member + 1;
            }
            index += 1;
        }
    }

    /// A field that no shader places has no offset. Such fields pair in order if just as many members are left, and
    /// they are the only pair or their names differ by a prefix or a suffix.
    const fn pair_leftovers(&mut self) {
        let (mut fields, mut unplaced) = (self.sides.fields, 0);
        while self.count < self.of_members.len()
            && let Some(field) = self.next_unpaired(&mut fields)
        {
            match self.sides.at_offset_of(&field) {
                Some(member) if self.is_left(member) => self.link(field.index, member),
                _ => unplaced += field.offset.is_none() as usize,
            }
        }
        let (mut from, mut left) = (0, 0);
        while unplaced > 0
            && let Some(member) = self.next_left(from)
        {
            (from, left) = (member + 1, left + 1);
        }
        (fields, from) = (self.sides.fields, 0);
        while unplaced > 0
            && unplaced == left
            && let Some(field) = self.next_unpaired(&mut fields)
        {
            if let (None, Some(member)) = (field.offset, self.next_left(from)) {
                let name = self.sides.theirs.members[member].name;
                if left == 1 || matches!(name, Some(name) if names::starts_or_ends_with(name, field.layout.c_name)) {
                    self.link(field.index, member);
                }
                from = member + 1;
            }
        }
    }

    /// Pairs by offset, or by order if some offset is wrong.
    const fn pair_unnamed(&mut self) {
        let (mut fields, mut is_by_offset) = (self.sides.fields, true);
        while let Some(field) = self.next_unpaired(&mut fields) {
            is_by_offset &= self.sides.window.is_partial || self.sides.at_offset_of(&field).is_some();
        }
        let (mut fields, mut in_order) = (self.sides.fields, self.sides.first_from(self.sides.window.base));
        while let Some(field) = self.next_unpaired(&mut fields) {
            if let Some(member) = if is_by_offset { self.sides.at_offset_of(&field) } else { Some(in_order) }
                && member < self.of_members.len()
                && self.is_free(member)
            {
                self.link(field.index, member);
            }
            in_order += 1;
        }
    }

    /// The next of `fields` that needs a member, and has none.
    const fn next_unpaired(&self, fields: &mut RustFields) -> Option<RustField> {
        while let Some(field) = fields.next() {
            if self.needs_member(&field) && self.member_for(&field).is_none() {
                return Some(field);
            }
        }
        None
    }

    /// The first member from `member` on that is left. A run-time array may have no field.
    const fn next_left(&self, mut member: usize) -> Option<usize> {
        while member < self.of_members.len() {
            if self.is_left(member) && !self.sides.member(member).value.is_runtime_array() {
                return Some(member);
            }
            member += 1;
        }
        None
    }
}

#[derive(Clone, Copy)]
enum Likeness {
    Exact,
    Alike,
}

const fn has_names(mut members: &[ShaderMember<'_>]) -> bool {
    while let [ShaderMember { name: None, .. }, rest @ ..] = members {
        members = rest;
    }
    !members.is_empty()
}
