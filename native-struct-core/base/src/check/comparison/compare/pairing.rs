//! Pairs the fields of a Rust struct with the members of a shader's.
//!
//! A `const fn` cannot allocate a table of pairs, so each answer is worked out when it is asked for.

use native_struct_names as names;

use super::fields::RustField;
use super::sides::{Sides, Unpaired};
use crate::check::comparison::mismatch::PlacedBy;
use crate::model::shader::model::ShaderMember;
use crate::model::shader::value::position;
use crate::text::is_same_text;

pub(super) struct Pairing<'a> {
    pub(super) sides: Sides<'a>,
    key: Key,
}

/// What pairs a field with a member.
#[derive(Clone, Copy)]
enum Key {
    /// The name. What is left over is paired by a like name or by offset, to be reported as renamed.
    Name,
    /// The offset, in a module without names.
    Offset,
    /// The order, in a module without names where some offset is wrong.
    Order,
}

impl<'a> Pairing<'a> {
    pub(super) const fn new(sides: Sides<'a>) -> Self {
        let mut pairing = Self { sides, key: Key::Name };
        if !has_names(pairing.sides.members) {
            pairing.key = Key::Offset;
            if !pairing.sides.window.is_partial && !pairing.has_a_member_at_each_offset() {
                pairing.key = Key::Order;
            }
        }
        pairing
    }

    /// Whether the shader must have a member for the field. Without names, nothing else tells its padding apart.
    pub(super) const fn needs_member(&self, field: &RustField) -> bool {
        field.is_real || field.layout.is_declared && !matches!(self.key, Key::Name)
    }

    /// The member that a field stands for. `likely` is where to start looking.
    pub(super) const fn member_for(&self, field: &RustField, likely: usize) -> Option<usize> {
        match (self.key, self.needs_member(field)) {
            (Key::Name, true) => match position(self.sides.members, field.layout.c_name, likely) {
                None => match self.named_alike(field) {
                    None if field.offset.is_none() => self.only_one_left(),
                    None => self.left_at_offset(field),
                    index => index,
                },
                index => index,
            },
            (Key::Name, false) => self.real_member_for_padding(field),
            (Key::Offset, true) => self.at_offset(field),
            (Key::Order, true) => self.in_order(field),
            (Key::Offset | Key::Order, false) => None,
        }
    }

    /// Whether a field stands for the member.
    pub(super) const fn is_paired(&self, index: usize) -> bool {
        if let Key::Order = self.key {
            let first = self.first_from(self.sides.window.base);
            return first <= index && index < first + self.count_needing_members(None);
        }
        if self.is_named_by_a_field(index, Likeness::Exact) {
            return true;
        }
        let mut fields = self.sides.fields;
        while let Some(field) = fields.next() {
            if self.may_stand_for(&field, index) && matches!(self.member_for(&field, index), Some(own) if own == index)
            {
                return true;
            }
        }
        false
    }

    /// A quick test, which spares most fields the search for their member.
    const fn may_stand_for(&self, field: &RustField, index: usize) -> bool {
        let member = &self.sides.members[index];
        match (member.name, self.sides.offset_of(field)) {
            (_, Some(offset)) if offset == member.offset => true,
            (_, None) if field.is_real => true,
            (Some(name), _) => names::is_alike(name, field.layout.c_name),
            (None, _) => false,
        }
    }

    const fn named_alike(&self, field: &RustField) -> Option<usize> {
        let mut index = 0;
        while index < self.sides.members.len() {
            if matches!(self.sides.members[index].name, Some(name) if names::is_alike(name, field.layout.c_name))
                && self.is_left(index)
            {
                return Some(index);
            }
            index += 1;
        }
        None
    }

    /// `_gain` stands for `_Gain`, which is real.
    const fn real_member_for_padding(&self, field: &RustField) -> Option<usize> {
        let mut index = 0;
        while index < self.sides.members.len() && matches!(self.sides.fields.placed_by(), PlacedBy::Rust) {
            if let Some(name) = self.sides.members[index].name
                && let [b'_', b'A'..=b'Z', ..] = name.as_bytes()
                && !names::is_padding(name)
                && names::is_alike(name, field.layout.name)
                && !self.is_named_by_a_field(index, Likeness::Alike)
            {
                return Some(index);
            }
            index += 1;
        }
        None
    }

    const fn left_at_offset(&self, field: &RustField) -> Option<usize> {
        match self.at_offset(field) {
            Some(index) if self.is_left(index) && !self.is_named_by_a_field(index, Likeness::Alike) => Some(index),
            _ => None,
        }
    }

    /// A field that no shader places has no offset to be paired by. If it alone is left, and one member, they are a pair.
    const fn only_one_left(&self) -> Option<usize> {
        let (mut fields, mut unplaced) = (self.sides.fields, 0);
        while let Some(field) = fields.next() {
            unplaced += (field.is_real && field.offset.is_none()) as usize;
        }
        let (mut index, mut left) = (0, None);
        while unplaced == 1 && index < self.sides.members.len() {
            let is_left = self.is_left(index) && !self.sides.member(index).value.is_runtime_array();
            if is_left && left.replace(index).is_some() {
                return None;
            }
            index += 1;
        }
        left
    }

    /// Whether a member is still in need of a field, after those of the same names are paired.
    const fn is_left(&self, index: usize) -> bool {
        !self.is_named_by_a_field(index, Likeness::Exact)
            && matches!(self.sides.unpaired(index), Unpaired::Missing | Unpaired::RuntimeArray)
    }

    const fn is_named_by_a_field(&self, index: usize, likeness: Likeness) -> bool {
        let Some(name) = self.sides.members[index].name else { return false };
        let mut fields = self.sides.fields.layout().fields;
        while let [field, rest @ ..] = fields {
            let has_name = match likeness {
                Likeness::Exact => is_same_text(name, field.c_name),
                Likeness::Alike => names::is_alike(name, field.c_name),
            };
            if has_name && self.sides.fields.is_real(field) {
                return true;
            }
            fields = rest;
        }
        false
    }

    const fn at_offset(&self, field: &RustField) -> Option<usize> {
        let Some(offset) = self.sides.offset_of(field) else { return None };
        let index = self.first_from(offset);
        if index < self.sides.members.len() && self.sides.members[index].offset == offset { Some(index) } else { None }
    }

    /// The first member at `offset` or after it.
    const fn first_from(&self, offset: usize) -> usize {
        let (mut low, mut high) = (0, self.sides.members.len());
        while low < high {
            let middle = usize::midpoint(low, high);
            (low, high) = if self.sides.members[middle].offset < offset { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    const fn in_order(&self, field: &RustField) -> Option<usize> {
        let index = self.first_from(self.sides.window.base) + self.count_needing_members(Some(field));
        if index < self.sides.members.len() { Some(index) } else { None }
    }

    /// How many fields need a member, of those before `end` or else of all.
    const fn count_needing_members(&self, end: Option<&RustField>) -> usize {
        let (mut fields, mut count) = (self.sides.fields, 0);
        while let Some(field) = fields.next()
            && !matches!(end, Some(end) if is_same_text(end.layout.name, field.layout.name))
        {
            count += self.needs_member(&field) as usize;
        }
        count
    }

    const fn has_a_member_at_each_offset(&self) -> bool {
        let mut fields = self.sides.fields;
        while let Some(field) = fields.next() {
            if self.needs_member(&field) && self.at_offset(&field).is_none() {
                return false;
            }
        }
        true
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
