//! A Rust struct beside a shader's.

use native_struct_names as names;

use super::fields::{RustField, RustFields};
use crate::check::comparison::mismatch::MemberOf;
use crate::model::shader::model::Struct;
use crate::model::shader::value::Value;

/// What only the outermost struct can be told.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The offset in the shader's type at which the Rust type starts.
    pub(super) base: usize,
    pub(super) is_partial: bool,
}

impl Window {
    pub(super) const NESTED: Self = Self { base: 0, is_partial: false };
}

pub(super) struct Sides<'a> {
    pub(super) fields: RustFields,
    /// The shader's struct.
    pub(super) owner: Value<'a>,
    /// What `owner` is.
    pub(super) theirs: &'a Struct<'a>,
    pub(super) window: Window,
}

impl<'a> Sides<'a> {
    pub(super) const fn member(&self, index: usize) -> MemberOf<'a> {
        let member = &self.theirs.members[index];
        MemberOf { member, index, value: self.owner.part(member.ty) }
    }

    /// The offset of a field in the shader's struct.
    pub(super) const fn offset_of(&self, field: &RustField) -> Option<usize> {
        match field.offset {
            Some(offset) => Some(offset.saturating_add(self.window.base)),
            None => None,
        }
    }

    /// Whether a member belongs to another Rust struct, whose bytes come before `base`.
    pub(super) const fn lies_before_base(&self, index: usize) -> bool {
        self.owner.lies_before(&self.theirs.members[index], self.window.base)
    }

    /// Whether a field must stand for a member.
    pub(super) const fn needs_field(&self, index: usize) -> bool {
        !self.theirs.members[index].is_padding() && !self.lies_before_base(index)
    }

    /// The index of the first member at `offset` or after it.
    pub(super) const fn first_from(&self, offset: usize) -> usize {
        let (mut low, mut high) = (0, self.theirs.members.len());
        while low < high {
            let middle = low + (high - low) / 2;
            (low, high) = if self.theirs.members[middle].offset < offset { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    /// The index of the member that starts where `field` does.
    pub(super) const fn at_offset_of(&self, field: &RustField) -> Option<usize> {
        let Some(offset) = self.offset_of(field) else { return None };
        let (index, members) = (self.first_from(offset), self.theirs.members);
        if index < members.len() && members[index].offset == offset { Some(index) } else { None }
    }

    /// Whether a filler's name means the same on both sides. Rust also fills the gaps that a shader leaves by itself,
    /// so `_pad1` need not be `_pad1` where one side has more fillers.
    pub(super) const fn has_the_same_fillers(&self) -> bool {
        let (mut fields, mut ours) = (self.fields.layout().fields, 0);
        while let [field, rest @ ..] = fields {
            (fields, ours) = (rest, ours + names::is_filler(field.name) as usize);
        }
        let (mut members, mut theirs) = (self.theirs.members, 0);
        while let [member, rest @ ..] = members {
            (members, theirs) = (rest, theirs + matches!(member.name, Some(name) if names::is_filler(name)) as usize);
        }
        ours == theirs
    }
}
