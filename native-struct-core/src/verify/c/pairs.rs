//! The result of pairing: which Rust field stands for which C member.

use core::ops::Range;
use std::format;
use std::string::String;
use std::vec::Vec;

use native_struct_names as names;
use native_struct_reflect::c::Member;

use super::flatten::{FlatMember, member_name};
use crate::__private::CKind;
use crate::{BitField, FieldLayout};

/// A Rust field, or one bitfield in it.
#[derive(Clone)]
pub(super) struct RustField {
    /// The fields that lead to this one, and itself. There are several inside an anonymous struct or union.
    pub(super) path: Vec<&'static str>,
    /// The field's distance from the start of the outermost struct.
    pub(super) offset: usize,
    pub(super) layout: &'static FieldLayout,
    pub(super) bit_field: Option<&'static BitField>,
}

impl RustField {
    /// As `Owner::field` or `Owner::field.bit_field`.
    pub(super) fn label(&self, owner: &str) -> String {
        // The owner of a nested struct's field is itself a field.
        let separator = if owner.contains("::") { "." } else { "::" };
        let steps = [&self.path, self.bit_field.map(BitField::name).as_slice()].concat();
        format!("{owner}{separator}{}", steps.join("."))
    }

    /// Its bits, counted from the start of the outermost struct.
    pub(super) fn bits(&self) -> Range<usize> {
        let (position, width) = match self.bit_field {
            Some(bits) => (bits.position() as usize, bits.width() as usize),
            None => (0, self.layout.size() * 8),
        };
        self.offset * 8 + position..self.offset * 8 + position + width
    }

    pub(super) fn name(&self) -> &'static str {
        self.bit_field.map_or(self.layout.name(), BitField::name)
    }

    pub(super) fn c_name(&self) -> &'static str {
        self.bit_field.map_or(self.layout.c_name(), BitField::c_name)
    }

    /// Whether it needs no member.
    pub(super) fn is_padding(&self) -> bool {
        self.bit_field.map_or(self.layout.is_padding(), BitField::is_padding)
    }
}

/// A field, and the C member that it stands for.
pub(super) struct Pair {
    pub(super) field: RustField,
    /// The member's place in [`Pairs::members`].
    pub(super) index: usize,
    pub(super) member: Member,
    pub(super) kind: CKind,
}

impl Pair {
    /// Whether only the size counts. That is so for padding, and for an anonymous record, whose members have pairs of
    /// their own.
    pub(super) fn is_untyped(&self) -> bool {
        self.member.name.is_none() || self.field.is_padding() && names::is_padding(self.field.name())
    }

    /// The line for a field that cannot have its member's width, on any target.
    pub(super) fn wrong_width(&self, label: &str) -> Option<String> {
        let (member, c_name, c_width) = (&self.member, member_name(&self.member), self.member.bits.len());
        let width = self.field.bits().len();
        if self.field.bit_field.is_some() {
            return (width != c_width).then(|| {
                format!("`{label}` is {width} bits wide, but C's `{c_name}` is {c_width}: change it in `bits(…)`")
            });
        }
        let is_whole = !member.is_bit_field || member.bits.start % 8 == 0 && width == c_width;
        (!is_whole).then(|| {
            format!("`{label}` is a whole field, but C's `{c_name}` is a bitfield of {c_width} bits: use `bits(…)`")
        })
    }
}

/// A Rust struct beside a C record.
pub(super) struct Pairs {
    pub(super) members: Vec<FlatMember>,
    pub(super) paired: Vec<Pair>,
    /// The fields for which C has no member. Padding is among them.
    pub(super) unpaired: Vec<RustField>,
}
