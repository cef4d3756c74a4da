//! The shader's half of the shortcut by which the compiler confirms a right struct. Core's `check/shortcut.rs` is Rust's.
//!
//! Whatever takes judgement has no shortcut, and gets the full comparison.

use std::collections::HashMap;

use native_struct_names::{Fingerprint, Offsets, is_padding};

use super::request::{Block, Usage};
use super::types::{Array, Length, Matrix, Number, NumberKind, Type, TypeId, Types};

/// What a Rust struct must be to match a [`Block`] for certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortcut {
    /// The index of the field for each member that has one, in the members' order.
    pub fields: Vec<usize>,
    /// That of those fields' types, each with its offset if that is compared.
    pub fingerprint: Fingerprint,
    /// The size of its GPU bytes.
    pub size: Size,
}

/// The sizes that a Rust struct may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// The shader steps through values at this stride.
    Exactly(usize),
    /// It reads so many bytes.
    AtLeast(usize),
}

/// A field of a Rust struct, as far as a macro sees it.
#[derive(Clone, Debug)]
pub struct NamedField {
    /// Its name on the other side.
    pub c_name: String,
    /// Its own name says that it only fills space.
    pub is_padding: bool,
}

impl Block {
    /// The shortcut for a struct of these fields, if each has a member of just its name, and each member a field.
    ///
    /// One side may have padding that the other lacks.
    pub fn shortcut(&self, fields: &[NamedField], offsets: Offsets) -> Option<Shortcut> {
        let Type::Struct(owner) = self.types.get(self.ty) else { return None };
        let mut unpaired: HashMap<_, _> = fields.iter().enumerate().map(|(index, it)| (&*it.c_name, index)).collect();
        if self.usage != Usage::Buffer || self.is_element || self.base > 0 || unpaired.len() < fields.len() {
            return None;
        }
        let known = Fingerprints::of_parts(&self.types, self.ty, offsets);
        let (mut paired, mut fingerprint) = (Vec::new(), Fingerprint::STRUCT);
        for member in &owner.members {
            let name = member.name.as_deref()?;
            match unpaired.remove(name) {
                Some(index) if fields[index].is_padding == is_padding(name) => paired.push(index),
                None if is_padding(name) => continue,
                _ => return None,
            }
            fingerprint = fingerprint.then(known.by_type.get(&member.ty)?.0.0).then_place(offsets, member.offset);
        }
        let may_pair_otherwise = paired.len() < owner.members.len() && !unpaired.is_empty();
        let is_padding = |index: &usize| fields[*index].is_padding;
        if may_pair_otherwise || !unpaired.values().all(is_padding) || paired.iter().all(is_padding) {
            return None;
        }
        let needed = self.types.size(self.ty)?;
        let size = match self.strides[..] {
            [] => Size::AtLeast(needed),
            [stride] if stride >= needed => Size::Exactly(stride),
            _ => return None,
        };
        Some(Shortcut { fields: paired, fingerprint, size })
    }
}

/// The types that have a fingerprint, each with how deep it is.
struct Fingerprints {
    offsets: Offsets,
    by_type: HashMap<TypeId, (Fingerprint, usize)>,
}

impl Fingerprints {
    /// Each type is worked out once, after its own parts, however often it is used.
    fn of_parts(types: &Types, whole: TypeId, offsets: Offsets) -> Self {
        let mut known = Self { offsets, by_type: HashMap::new() };
        for id in types.used_by(types.get(whole).parts()) {
            if let Some(found) = known.work_out(types.get(id)).filter(|(_, depth)| *depth <= Fingerprint::MAX_DEPTH) {
                known.by_type.insert(id, found);
            }
        }
        known
    }

    fn work_out(&self, ty: &Type) -> Option<(Fingerprint, usize)> {
        match *ty {
            Type::Scalar(scalar) => Some((number(scalar), 0)),
            Type::Address(_) => Some((number(Number { kind: NumberKind::Unsigned, bits: 64 }), 0)),
            Type::Vector(scalar, len) => Some((vector(scalar, len), 0)),
            Type::Matrix(Matrix { number, columns, rows, stride, is_row_major: false }) => {
                Some((self.array(vector(number, rows), columns, stride), 1))
            }
            Type::Array(Array { element, len: Length::Fixed(len @ 1..), stride, may_be_rows: false }) => {
                let (element, depth) = self.by_type.get(&element)?;
                Some((self.array(*element, len, stride), depth + 1))
            }
            Type::Struct(ref owner) if !owner.members.is_empty() => {
                let (mut whole, mut deepest) = (Fingerprint::STRUCT, 0);
                for member in &owner.members {
                    let name = member.name.as_deref().filter(|name| !name.starts_with('_'))?;
                    let (ty, depth) = self.by_type.get(&member.ty)?;
                    whole = whole.then_name(name).then(ty.0).then_place(self.offsets, member.offset);
                    deepest = deepest.max(*depth);
                }
                Some((whole, deepest + 1))
            }
            Type::Matrix(_) | Type::Array(_) | Type::Struct(_) | Type::Other => None,
        }
    }

    fn array(&self, element: Fingerprint, len: usize, stride: usize) -> Fingerprint {
        Fingerprint::ARRAY.then(element.0).then(len as u64).then_place(self.offsets, stride)
    }
}

fn number(Number { kind, bits }: Number) -> Fingerprint {
    let kind = match kind {
        NumberKind::Signed => Fingerprint::SIGNED,
        NumberKind::Unsigned => Fingerprint::UNSIGNED,
        NumberKind::Float => Fingerprint::FLOAT,
    };
    kind.then(bits as u64)
}

fn vector(component: Number, len: usize) -> Fingerprint {
    Fingerprint::VECTOR.then(number(component).0).then(len as u64)
}
