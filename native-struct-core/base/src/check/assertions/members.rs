//! The part of generated assertions that `assert_layout!` cannot say: each member's kind, and the numbers of those that
//! no field path reaches. It reads the descriptor, so it sees into arrays, newtypes and encoded structs.

use super::c_kind::{CKind, rust_noun};
use super::numbers::{Assertion, Failures};
use crate::model::layout::{BitField, FieldLayout, Role, Scalar, TypeKind, TypeLayout};
use crate::model::placement::Placed;
use crate::text::is_same_text;

/// Fails the build unless a derived type has these members. `CHeader` writes the calls, and users commit them.
///
/// Each entry is `"path": Kind`, then optionally `[offset]` or `[offset, size]`. In a path, `[0]` is the first element of
/// an array or the target of a pointer. The empty path is the type itself.
#[doc(hidden)]
#[macro_export]
macro_rules! __assert_members {
    ($ty:ty, $($path:literal: $kind:ident $([$($number:literal),*])?,)*) => {
        const _: () = $crate::__private::check_members(
            ::core::stringify!($ty),
            <$ty as $crate::Described>::__DESCRIPTOR,
            &[$(($path, $crate::__private::CKind::$kind, &[$($($number),*)?])),*],
        );
    };
}

/// Panics with a line for each member of `ty` that is not as expected, if there is one.
#[inline]
#[track_caller]
pub const fn check_members(name: &str, ty: &'static TypeLayout, mut members: &[(&str, CKind, &[usize])]) {
    let mut failures = Failures::new(name, None);
    let mut search = Search { last_index: 0 };
    while let [(path, kind, numbers), rest @ ..] = members {
        match search.find(ty, path) {
            Some(part) => compare(path, part, *kind, numbers, &mut failures),
            None => _ = failures.line(path).text(" is not there: write the assertions again, or add the field"),
        }
        members = rest;
    }
    failures.finish();
}

/// A field, an element, a bitfield or a pointer's target.
#[derive(Clone, Copy)]
struct Part {
    placed: Placed,
    bits: Option<&'static BitField>,
    /// The bitfields that lie in it.
    bit_fields: &'static [BitField],
    offset: usize,
    size: usize,
}

impl Part {
    #[inline]
    const fn new(placed: Placed, offset: usize, size: usize) -> Self {
        Self { placed, bits: None, bit_fields: &[], offset, size }
    }

    #[inline]
    const fn element(self) -> Option<Self> {
        let placed = self.placed.unpadded();
        if let Role::Pointer(pointee) | Role::DeviceAddress(pointee) = placed.ty.role {
            return Some(Self::new(Placed::of(const { &TypeLayout::NOTHING }), 0, pointee.size()));
        }
        match placed.element() {
            Some(element) => Some(Self::new(element.placed, self.offset, element.stride)),
            None => None,
        }
    }

    #[inline]
    const fn is_of(self, kind: CKind) -> bool {
        let ty = self.placed.ty;
        match (self.bits, ty.kind, kind) {
            (Some(bits), ..) => kind.accepts_bits(bits, ty),
            // Their parts have entries of their own.
            (_, TypeKind::Array { .. } | TypeKind::Struct(_), CKind::Array | CKind::Struct | CKind::Union) => true,
            // An encoded `bool` of four bytes.
            (_, TypeKind::Scalar(Scalar::Bool), CKind::Signed | CKind::Unsigned | CKind::Integer) => self.size > 1,
            _ => kind.accepts(ty),
        }
    }
}

struct Search {
    /// Where the last path started. Entries mostly come in the order of the fields, so the next search starts there.
    last_index: usize,
}

impl Search {
    #[inline]
    const fn find(&mut self, ty: &'static TypeLayout, path: &str) -> Option<Part> {
        let root = Placed::of(ty);
        let (mut part, mut rest) = (Part::new(root, 0, root.stride()), path);
        while !rest.is_empty() {
            let is_first = rest.len() == path.len();
            let step = next_step(&mut rest);
            let next = if is_same_text(step, "[0]") {
                part.element()
            } else if part.bit_fields.is_empty() {
                let mut from_start = 0;
                field(part, step, if is_first { &mut self.last_index } else { &mut from_start })
            } else {
                bit_field(part, step)
            };
            let Some(next) = next else { return None };
            part = next;
        }
        Some(part)
    }
}

/// Takes a name or a `[0]`, and any dot after it, off `path`.
#[inline]
const fn next_step<'a>(path: &mut &'a str) -> &'a str {
    let (bytes, mut len) = (path.as_bytes(), 1);
    while len < bytes.len() && !matches!(bytes[len], b'.' | b'[') {
        len += 1;
    }
    let (step, rest) = path.split_at(len);
    *path = if let [b'.', ..] = rest.as_bytes() { rest.split_at(1).1 } else { rest };
    step
}

/// The field `name` of `owner`. The search starts at `index`, and leaves the field's there.
#[inline]
const fn field(owner: Part, name: &str, index: &mut usize) -> Option<Part> {
    let placed = owner.placed.unpadded();
    if placed.is_encoded() {
        let Some(mut members) = placed.members() else { return None };
        while let Some(member) = members.next() {
            if is_same_text(member.field.name, name) {
                let part = Part::new(member.placed, owner.offset + member.offset, member.placed.size());
                return Some(Part { bit_fields: member.field.bits, ..part });
            }
        }
        return None;
    }
    let TypeKind::Struct(layout) = placed.ty.kind else { return None };
    let mut left = layout.fields.len();
    while left > 0 {
        let FieldLayout { name: found, offset, ty, bits, .. } = &layout.fields[*index];
        if is_same_text(found, name) {
            let part = Part::new(Placed { ty, hint: None, by: placed.by }, owner.offset + *offset, ty.size);
            return Some(Part { bit_fields: bits, ..part });
        }
        (*index, left) = ((*index + 1) % layout.fields.len(), left - 1);
    }
    None
}

#[inline]
const fn bit_field(integer: Part, name: &str) -> Option<Part> {
    let mut rest = integer.bit_fields;
    while let [bits, tail @ ..] = rest {
        if is_same_text(bits.name, name) {
            return Some(Part { bits: Some(bits), ..integer });
        }
        rest = tail;
    }
    None
}

#[inline]
const fn compare(path: &str, part: Part, kind: CKind, numbers: &[usize], failures: &mut Failures<'_>) {
    if !part.is_of(kind) {
        let line = failures.line(path).text(" is ").text(rust_noun(part.placed.ty, part.bits));
        line.text(", expected ").text(kind.noun()).text(": change its type for this target");
    }
    if let [offset, ..] = *numbers {
        failures.compare(Assertion::Offset(path, part.offset, offset));
    }
    if let [_, size] = *numbers {
        failures.compare(Assertion::FieldSize(path, part.size, size));
    }
}
