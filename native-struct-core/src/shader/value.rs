//! Walks the types of a block, and measures them.

use super::model::{Array, Block, Length, Member, Number, Part, Struct, Type, TypeId};
use super::names;

/// One of a block's types, with the list in which its parts are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Value<'a> {
    types: &'a [Type<'a>],
    id: TypeId,
}

/// Whether the padding that ends an array or a matrix counts. Some rules put the next member there.
#[derive(Clone, Copy)]
enum Padding {
    Counted,
    Ignored,
}

impl<'a> Value<'a> {
    pub(crate) const fn ty(self) -> &'a Type<'a> {
        &self.types[self.id.0]
    }

    /// Another type of the same block.
    pub(crate) const fn part(self, id: TypeId) -> Self {
        Self { types: self.types, id }
    }

    /// What a struct holds, if it only wraps one value.
    pub(crate) const fn wrapped(self) -> Option<Self> {
        match self.ty() {
            Type::Struct(wrapper) => match wrapper.sole_member() {
                Some(member) => Some(self.part(member.ty)),
                None => None,
            },
            _ => None,
        }
    }

    /// The run-time array that this is or ends in.
    pub(crate) const fn runtime_array(self) -> Option<&'a Array> {
        match self.ty() {
            Type::Array(array @ Array { len: Length::Runtime, .. }) => Some(array),
            Type::Struct(Struct { members: [.., last], .. }) => self.part(last.ty).runtime_array(),
            _ => None,
        }
    }

    /// The bytes that a buffer needs for it. A run-time array has none.
    pub(crate) const fn size(self) -> usize {
        self.measure(Padding::Counted)
    }

    /// The bytes up to the end of its last member or element, or its size where the language states one.
    pub(crate) const fn extent(self) -> usize {
        self.measure(Padding::Ignored)
    }

    const fn measure(self, padding: Padding) -> usize {
        match self.ty() {
            Type::Scalar(number) => number.size(),
            Type::Address => Number::ADDRESS.size(),
            Type::Vector(number, len) => number.size().saturating_mul(*len),
            Type::Matrix(matrix) => {
                let (count, len) = matrix.vectors();
                repeat(count, matrix.stride, matrix.number.size().saturating_mul(len), padding)
            }
            Type::Array(Array { element, len: Length::Fixed(len), stride }) => {
                repeat(*len, *stride, self.part(*element).measure(padding), padding)
            }
            Type::Struct(Struct { size: Some(size), .. }) => *size,
            Type::Struct(Struct { members, .. }) => self.end_of(members, padding),
            Type::Array(_) | Type::Other => 0,
        }
    }

    const fn end_of(self, members: &[Member<'a>], padding: Padding) -> usize {
        let [before @ .., last] = members else { return 0 };
        let value = self.part(last.ty);
        match (value.ty(), padding) {
            // The gap before a run-time array belongs to no member.
            (Type::Array(Array { len: Length::Runtime, .. }), Padding::Ignored) => match before {
                [.., last] => last.offset.saturating_add(self.part(last.ty).measure(padding)),
                [] => 0,
            },
            _ => last.offset.saturating_add(value.measure(padding)),
        }
    }
}

const fn repeat(count: usize, stride: usize, element_size: usize, padding: Padding) -> usize {
    match (count, padding) {
        (0, _) | (_, Padding::Counted) => count.saturating_mul(stride),
        (_, Padding::Ignored) => (count - 1).saturating_mul(stride).saturating_add(element_size),
    }
}

impl<'a> Block<'a> {
    pub(crate) const fn value(&self) -> Value<'a> {
        Value { types: self.types, id: self.ty }
    }

    /// The run-time array whose element the user chose, if the block has one.
    pub(crate) const fn chosen_array(&self) -> Option<&'a Array> {
        match self.part {
            Part::Element => self.value().runtime_array(),
            Part::Whole => None,
        }
    }

    /// The type that the user chose: the block's, or its element's.
    pub(crate) const fn chosen(&self) -> Value<'a> {
        match self.chosen_array() {
            Some(array) => self.value().part(array.element),
            None => self.value(),
        }
    }
}

impl<'a> Struct<'a> {
    /// The member of a struct that only wraps it: it comes first, and the others are padding.
    pub(crate) const fn sole_member(&self) -> Option<&'a Member<'a>> {
        let [first @ Member { offset: 0, .. }, others @ ..] = self.members else { return None };
        let mut others = others;
        while let [other, rest @ ..] = others {
            if !other.is_padding() {
                return None;
            }
            others = rest;
        }
        Some(first)
    }
}

impl Member<'_> {
    pub(crate) const fn is_padding(&self) -> bool {
        matches!(self.name, Some(name) if names::is_padding(name))
    }
}
