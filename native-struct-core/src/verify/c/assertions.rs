//! Collects what C says of each field on one target, as assertions.

use std::collections::HashSet;
use std::format;
use std::string::String;
use std::vec::Vec;

use native_struct_reflect::c::{Kind, TypeId, Unit};

use super::flatten::member_name;
use super::leftovers::{Leftovers, RustNumbers};
use super::pair_key::PairKey;
use super::pairs::Pair;
use super::vectors::{self, Reading};
use super::{kinds, pairing, pointees};
use crate::__private::internals::{Role, TypeName};
use crate::__private::{CKind, CountUnit};
use crate::{BitField, StructLayout, TypeKind, TypeLayout};

/// The step of a path that leads to the first element of an array, or to the target of a pointer.
pub(super) const ELEMENT: &str = "[0]";

/// What C says of one field, element or bitfield.
pub(super) struct Assertion {
    pub(super) path: Vec<&'static str>,
    pub(super) kind: CKind,
    pub(super) offset: Option<usize>,
    pub(super) size: Option<usize>,
    /// Whether `assert_layout!` states the numbers. A file of format 1 has only these assertions.
    pub(super) is_by_name: bool,
}

/// Where a Rust value lies.
#[derive(Clone)]
struct Position {
    label: String,
    path: Vec<&'static str>,
    /// In C.
    offset: usize,
    is_by_name: bool,
}

/// The assertions of one type.
pub(super) struct Assertions<'a> {
    unit: &'a Unit,
    /// The structs that have assertions of their own.
    listed: &'a HashSet<PairKey>,
    pub(super) list: Vec<Assertion>,
    /// What is wrong whatever numbers Rust has on the target.
    pub(super) problems: Vec<String>,
}

impl<'a> Assertions<'a> {
    /// `is_by_name` says whether `offset_of!` gives the offsets that `layout` has.
    pub(super) fn collect(
        unit: &'a Unit,
        listed: &'a HashSet<PairKey>,
        layout: &StructLayout,
        id: TypeId,
        is_by_name: bool,
    ) -> Self {
        let mut assertions = Self { unit, listed, list: Vec::new(), problems: Vec::new() };
        assertions.add_members(
            &Position { label: layout.name().into(), path: Vec::new(), offset: 0, is_by_name },
            layout,
            id,
        );
        assertions
    }

    fn add_members(&mut self, owner: &Position, layout: &StructLayout, id: TypeId) {
        let unit = self.unit;
        let pairs = pairing::pair(unit, layout, id, unit.record(id).expect("the callers pass a record"));
        let leftovers =
            Leftovers { unit, owner: &owner.label, layout, id, pairs: &pairs, numbers: RustNumbers::Unknown };
        self.problems.extend(leftovers.problems());
        for pair in &pairs.paired {
            let at = Position {
                label: pair.field.label(&owner.label),
                path: [&owner.path[..], &pair.field.path].concat(),
                offset: owner.offset + pair.member.offset(),
                is_by_name: owner.is_by_name,
            };
            self.problems.extend(pair.wrong_width(&at.label));
            let kind = if pair.is_untyped() { CKind::Any } else { pair.kind };
            match pair.field.bit_field {
                Some(bits) => self.add_bit_field(&at, owner.offset, bits, pair, kind),
                None => self.add_field(&at, pair, kind),
            }
        }
    }

    fn add_field(&mut self, at: &Position, pair: &Pair, kind: CKind) {
        let (field, c) = (pair.field.layout, pair.member.ty);
        self.add(at, kind, pair.member.bits.len() / 8);
        if field.count.is_some_and(|count| matches!(count.unit, CountUnit::Elements))
            && let Some(size) = pointees::element_size(self.unit, c)
            && matches!(field.ty().role, Role::Pointer(_) | Role::DeviceAddress(_))
        {
            self.add(&Position { offset: 0, ..at.element() }, CKind::Any, size);
        }
        // Stored files have the offsets inside padding that stands for a struct without a name.
        if pair.member.name.is_some() && (!pair.is_untyped() || self.is_reached_by_name(at, field.ty(), c)) {
            self.add_parts(at, field.ty(), c);
        }
    }

    /// Adds those of what lies inside a value.
    fn add_parts(&mut self, at: &Position, rust: &TypeLayout, c: TypeId) {
        if let Role::Padded(inner) = rust.role {
            return self.add_parts(&Position { is_by_name: false, ..at.clone() }, inner, c);
        }
        match (rust.kind(), self.unit.kind(c)) {
            (TypeKind::Struct(layout), Kind::Record(_)) => {
                let is_by_name = self.is_reached_by_name(at, rust, c);
                if is_by_name || !self.listed.contains(&PairKey::new(self.unit, layout, c)) {
                    self.add_members(&Position { is_by_name, ..at.clone() }, layout, c);
                }
            }
            (TypeKind::Array { element, .. }, Kind::Array { .. } | Kind::Vector { .. } | Kind::Record(_)) => {
                let Some(c_elements) = self.elements_of(c, element) else {
                    return self.problems.push(self.cannot_stand_for(at, rust, c));
                };
                let at = at.element();
                for c_element in c_elements {
                    self.add(&at, kinds::of_type(self.unit, c_element), self.unit[c_element].size);
                    self.add_parts(&at, element, c_element);
                }
            }
            (TypeKind::Struct(_), Kind::Array { .. }) => self.problems.push(self.cannot_stand_for(at, rust, c)),
            (TypeKind::Struct(layout), &Kind::Vector { element, len }) => {
                let accepts = |component: &&TypeLayout| kinds::of_type(self.unit, element).accepts(component);
                if !vectors::components(layout, len).is_some_and(|components| components.iter().all(accepts)) {
                    self.problems.push(self.cannot_stand_for(at, rust, c));
                }
            }
            _ => {}
        }
    }

    /// Whether `assert_layout!` follows the path into a struct. A newtype hides its fields, and a C type with a name
    /// can be listed by itself.
    fn is_reached_by_name(&self, at: &Position, rust: &TypeLayout, c: TypeId) -> bool {
        let is_plain = matches!((rust.name, rust.kind()), (TypeName::Fixed(name), TypeKind::Struct(layout)) if name == layout.name());
        at.is_by_name && is_plain && self.unit.aliases(c).all(|alias| self.unit[alias].name.is_none())
    }

    /// The types that each element of a Rust array must agree with, if the array stands for `c`.
    fn elements_of(&self, c: TypeId, rust: &TypeLayout) -> Option<Vec<TypeId>> {
        let record = match self.unit.kind(c) {
            Kind::Array { element, .. } | Kind::Vector { element, .. } => return Some([*element].into()),
            Kind::Record(record) => record,
            _ => return None,
        };
        let readings = vectors::readings(self.unit, record, self.unit[c].size).into_iter();
        let rows = readings.filter_map(|reading| match reading {
            Reading::Wrapper(inner) => self.elements_of(inner, rust),
            Reading::Elements(mut members) => {
                members.dedup();
                Some(members)
            }
        });
        // A union may have several. The one that is meant looks like Rust's on this target.
        let is_alike = |c: TypeId| kinds::of_type(self.unit, c).accepts(rust);
        rows.min_by_key(|row| (self.unit[row[0]].size != rust.size(), !is_alike(row[0])))
    }

    fn cannot_stand_for(&self, at: &Position, rust: &TypeLayout, c: TypeId) -> String {
        format!("`{}` is `{rust}`, which cannot stand for C's `{}`: change its type", at.label, self.unit.spell(c))
    }

    fn add(&mut self, at: &Position, kind: CKind, size: usize) {
        let (path, is_by_name) = (at.path.clone(), at.is_by_name);
        self.list.push(Assertion { path, kind, offset: Some(at.offset), size: Some(size), is_by_name });
    }

    /// Asserts the integer's offset: the one that puts this bitfield where C has it. `base` is that of the struct.
    fn add_bit_field(&mut self, at: &Position, base: usize, bits: &'static BitField, pair: &Pair, kind: CKind) {
        let (position, c_start) = (bits.position() as usize, pair.member.bits.start);
        let offset = c_start.checked_sub(position).filter(|start| start % 8 == 0).map(|start| base + start / 8);
        match (offset, self.list.iter().find(|assertion| assertion.path == at.path)) {
            (Some(_), None) => {
                let (path, is_by_name) = (at.path.clone(), at.is_by_name);
                self.list.push(Assertion { path, kind: CKind::Any, offset, size: None, is_by_name });
            }
            (Some(_), Some(earlier)) if offset == earlier.offset => {}
            _ => self.problems.push(format!(
                "`{}` starts at bit {position} of its integer, which cannot be where C's `{}` is, at bit {c_start} of \
                 the struct: check the order and the widths in `bits(…)`",
                at.label,
                member_name(&pair.member),
            )),
        }
        let path = [&at.path[..], &[bits.name()]].concat();
        self.list.push(Assertion { path, kind, offset: None, size: None, is_by_name: false });
    }
}

impl Position {
    fn element(&self) -> Self {
        let (label, path) = (format!("{}[_]", self.label), [&self.path[..], &[ELEMENT]].concat());
        Self { label, path, offset: self.offset, is_by_name: false }
    }
}
