//! A struct or union, in neither language. It holds no offset or size: each compiler works out its own.

use std::rc::Rc;

/// The most numbers that one value may hold, and so the length of a tape.
pub(crate) const MAX_LEAVES: usize = 256;

#[derive(Clone)]
pub(crate) struct Record {
    pub(crate) index: usize,
    pub(crate) is_union: bool,
    pub(crate) repr: Repr,
    pub(crate) fields: Vec<Field>,
}

#[derive(Clone, Copy)]
pub(crate) enum Repr {
    Natural,
    Packed,
    PackedTo(u32),
    Aligned(u32),
}

#[derive(Clone)]
pub(crate) enum Field {
    Plain(Type, Setter),
    /// An integer, and the bitfields that fill it exactly.
    Bits(Scalar, Vec<BitField>),
}

/// Which generated accessor writes a field.
#[derive(Clone, Copy)]
pub(crate) enum Setter {
    Set,
    With,
    /// `set_…_at` on each element of an array.
    At,
    /// `…_mut`.
    Mut,
}

#[derive(Clone)]
pub(crate) struct BitField {
    pub(crate) width: u32,
    /// A gap has no name in Rust. C sets it to zero, and expects to read zero.
    pub(crate) is_gap: bool,
}

#[derive(Clone)]
pub(crate) enum Type {
    Scalar(Scalar),
    Record(Rc<Record>),
    Array(Box<Type>, usize),
}

#[derive(Clone, Copy)]
pub(crate) struct Scalar {
    pub(crate) c: &'static str,
    pub(crate) rust: &'static str,
    pub(crate) class: Class,
}

#[derive(Clone, Copy)]
pub(crate) enum Class {
    /// An integer of this many bits on every target.
    Fixed(u32),
    /// An integer whose width or sign depends on the target.
    Varying,
    Float,
    Bool,
    Pointer,
}

impl Record {
    pub(crate) fn name(&self) -> String {
        format!("R{}", self.index)
    }

    /// Whether this member of a union is the one in use, as an expression that is both C and Rust.
    pub(crate) fn is_picked(&self, member: usize) -> String {
        format!("picked_member(tape, {}, {}) == {member}", self.index, self.fields.len())
    }

    /// No fewer than the numbers that a value holds.
    pub(crate) fn leaves(&self) -> usize {
        self.fields.iter().map(Field::leaves).sum()
    }

    /// Whether this record, or one inside it, passes the test.
    pub(crate) fn contains(&self, test: fn(&Self) -> bool) -> bool {
        let mut nested = self.fields.iter().filter_map(|field| match field {
            Field::Plain(ty, _) => ty.record(),
            Field::Bits(..) => None,
        });
        test(self) || nested.any(|record| record.contains(test))
    }
}

impl Repr {
    pub(crate) fn is_packed(self) -> bool {
        matches!(self, Self::Packed | Self::PackedTo(_))
    }
}

impl Field {
    pub(crate) fn leaves(&self) -> usize {
        match self {
            Self::Plain(ty, _) => ty.leaves(),
            Self::Bits(_, bits) => bits.len(),
        }
    }
}

impl Type {
    fn leaves(&self) -> usize {
        match self {
            Self::Scalar(_) => 1,
            Self::Record(record) => record.leaves(),
            Self::Array(element, len) => element.leaves() * len,
        }
    }

    /// The record inside all levels of array.
    fn record(&self) -> Option<&Record> {
        match self {
            Self::Scalar(_) => None,
            Self::Record(record) => Some(record),
            Self::Array(element, _) => element.record(),
        }
    }
}
