//! A Rust struct beside a shader's, and what accounts for a member for which no field stands.

use native_struct_names as names;

use super::fields::{RustField, RustFields};
use crate::check::comparison::mismatch::MemberOf;
use crate::model::shader::model::ShaderMember;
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
    pub(super) members: &'a [ShaderMember<'a>],
    pub(super) window: Window,
}

/// Why the shader can have a member for which no field stands.
#[derive(Clone, Copy)]
pub(super) enum Unpaired {
    /// It belongs to another Rust struct, whose bytes come before `base`.
    BeforeBase,
    /// One side or the other names it as padding.
    Padding,
    /// It is padding, but Rust's padding of that name lies elsewhere.
    MovedPadding(RustField),
    /// The encoder skips the field of its name.
    Skipped(RustField),
    RuntimeArray,
    Missing,
}

impl<'a> Sides<'a> {
    pub(super) const fn member(&self, index: usize) -> MemberOf<'a> {
        let member = &self.members[index];
        MemberOf { member, index, value: self.owner.part(member.ty) }
    }

    /// The offset of a field in the shader's struct.
    pub(super) const fn offset_of(&self, field: &RustField) -> Option<usize> {
        match field.offset {
            Some(offset) => Some(offset.saturating_add(self.window.base)),
            None => None,
        }
    }

    /// Accounts for a member for which no field stands.
    pub(super) const fn unpaired(&self, index: usize) -> Unpaired {
        let MemberOf { member, value, .. } = self.member(index);
        if self.owner.lies_before(member, self.window.base) {
            return Unpaired::BeforeBase;
        }
        let has_own_underscore = matches!(member.name, Some(name) if matches!(name.as_bytes(), [b'_', ..]));
        match self.padding_named_after(member) {
            Some(field) if member.is_padding() && !self.lies_at(&field, member) && self.counts_name(member) => {
                Unpaired::MovedPadding(field)
            }
            _ if member.is_padding() => Unpaired::Padding,
            Some(field) if has_own_underscore || !names::is_padding(field.layout.name) => Unpaired::Skipped(field),
            Some(field) if self.lies_at(&field, member) => Unpaired::Padding,
            _ if value.is_runtime_array() => Unpaired::RuntimeArray,
            _ => Unpaired::Missing,
        }
    }

    /// Rust's padding that has the member's name but for case and underscores. One at its offset is preferred.
    const fn padding_named_after(&self, member: &ShaderMember<'a>) -> Option<RustField> {
        let Some(name) = member.name else { return None };
        let (mut fields, mut found) = (self.fields, None);
        while let Some(field) = fields.next() {
            if !field.is_real && names::is_alike(name, field.layout.name) {
                if self.lies_at(&field, member) {
                    return Some(field);
                }
                found = Some(field);
            }
        }
        found
    }

    /// A field that the encoder skips lies wherever the shader has it.
    const fn lies_at(&self, field: &RustField, member: &ShaderMember<'a>) -> bool {
        !matches!(self.offset_of(field), Some(offset) if offset != member.offset)
    }

    /// Whether the name of a padding member means the same on both sides. Rust also fills the gaps that a shader
    /// leaves by itself, so `_pad1` need not be `_pad1` where one side has more of such fillers.
    const fn counts_name(&self, member: &ShaderMember<'a>) -> bool {
        if !is_filler(member) {
            return true;
        }
        let (mut fields, mut ours) = (self.fields, 0);
        while let Some(field) = fields.next() {
            ours += (!field.is_real && names::is_filler(field.layout.name)) as usize;
        }
        let (mut members, mut theirs) = (self.members, 0);
        while let [member, rest @ ..] = members {
            (members, theirs) = (rest, theirs + is_filler(member) as usize);
        }
        ours == theirs
    }
}

const fn is_filler(member: &ShaderMember<'_>) -> bool {
    matches!(member.name, Some(name) if names::is_filler(name))
}
