//! The sizes, strides and offsets that a rule gives.

use super::extent::{max, min, product, round_up, sum};
use super::scalars::substitute;
use crate::model::layout::rule::{Aggregates, SLOT, ShaderRule, Vectors};
use crate::model::layout::{FieldLayout, Scalar, ShaderHint, Shape, StructLayout, TypeKind, TypeLayout};

/// The room that a type takes under a rule.
#[derive(Clone, Copy)]
pub struct Footprint {
    /// Where the next member may start. It need not be a multiple of the alignment.
    pub(crate) size: usize,
    pub align: usize,
    pub(crate) class: Class,
}

/// The kinds of type that rules tell apart.
#[derive(Clone, Copy)]
pub(crate) enum Class {
    Scalar,
    Vector,
    Matrix,
    Array,
    Struct,
}

impl ShaderRule {
    /// The room for `ty`, on a field that has `hint`. A scalar that the language lacks counts as its substitute.
    #[inline]
    pub const fn footprint(&self, ty: &TypeLayout, hint: Option<ShaderHint>) -> Footprint {
        match Shape::of(ty, hint) {
            Shape::Scalar => {
                let size = self.scalar_size(ty);
                Footprint { size, align: size, class: Class::Scalar }
            }
            Shape::Vector { scalar, len } => self.vector(self.scalar_size(scalar), len),
            Shape::Array { element, len, is_matrix } => self.array(self.footprint(element, hint), len, is_matrix),
            Shape::Padded(inner) => self.footprint(inner, hint),
            Shape::Struct(layout) => self.after_members(layout).finish(),
            Shape::Foreign => Footprint { size: ty.size, align: ty.align, class: Class::Struct },
        }
    }

    /// The bytes from one element of an array to the next, or from one column of a matrix.
    #[inline]
    pub(crate) const fn stride(&self, element: Footprint, is_matrix: bool) -> usize {
        round_up(element.size, self.array_align(element, is_matrix))
    }

    /// The cursor that has placed every member of `layout`.
    #[inline]
    pub(crate) const fn after_members(&self, layout: &StructLayout) -> Cursor<'_> {
        let (mut cursor, mut rest) = (Cursor::new(self), layout.fields);
        while let [field, tail @ ..] = rest {
            if field.is_shader_member() {
                cursor.place(self.footprint(field.ty, usable_hint(field)));
            }
            rest = tail;
        }
        cursor
    }

    #[inline]
    const fn scalar_size(&self, ty: &TypeLayout) -> usize {
        if let Some(number) = substitute(self.language, ty) { number.size } else { ty.size }
    }

    #[inline]
    const fn vector(&self, width: usize, len: usize) -> Footprint {
        let filled = width * if len == 3 { 4 } else { len };
        let (size, align) = match self.vectors {
            Vectors::Packed => (width * len, width),
            Vectors::Aligned => (width * len, filled),
            Vectors::Filled => (filled, filled),
            Vectors::EvenAligned if len == 3 => (width * len, width),
            Vectors::EvenAligned => (filled, min(filled, SLOT)),
        };
        Footprint { size, align, class: Class::Vector }
    }

    /// The room for `len` elements, or for a matrix of so many columns.
    #[inline]
    pub(crate) const fn array(&self, element: Footprint, len: usize, is_matrix: bool) -> Footprint {
        let align = self.array_align(element, is_matrix);
        let stride = round_up(element.size, align);
        let unused = if self.is_tight() && len > 0 { stride - element.size } else { 0 };
        let size = product(stride, len) - unused;
        Footprint { size, align, class: if is_matrix { Class::Matrix } else { Class::Array } }
    }

    #[inline]
    const fn array_align(&self, element: Footprint, is_matrix: bool) -> usize {
        match self.aggregates {
            Aggregates::RoundedUp | Aggregates::Registers => max(element.align, SLOT),
            Aggregates::Constrained if !is_matrix && !round_up(element.size, element.align).is_multiple_of(SLOT) => {
                SLOT
            }
            Aggregates::Natural | Aggregates::Tight | Aggregates::Constrained => element.align,
        }
    }

    /// Whether a member may lie in the padding that ends the array or struct before it.
    #[inline]
    const fn is_tight(&self) -> bool {
        matches!(self.aggregates, Aggregates::Tight | Aggregates::Registers)
    }
}

/// Places the members of a struct, one after the other.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    rule: &'a ShaderRule,
    /// The end of the last member.
    pub(crate) end: usize,
    /// The alignment of the struct so far.
    pub(crate) align: usize,
    follows_struct: bool,
}

/// Where a member goes.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) offset: usize,
    /// WGSL needs `@align(16)` to put it there.
    pub(crate) needs_attribute: bool,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub(crate) const fn new(rule: &'a ShaderRule) -> Self {
        let align = if matches!(rule.aggregates, Aggregates::RoundedUp | Aggregates::Registers) { SLOT } else { 1 };
        Self { rule, end: 0, align, follows_struct: false }
    }

    #[inline]
    pub(crate) const fn place(&mut self, member: Footprint) -> Position {
        let natural = round_up(self.end, member.align);
        let moves_to_slot = !natural.is_multiple_of(SLOT)
            && match self.rule.aggregates {
                Aggregates::Constrained => self.follows_struct || matches!(member.class, Class::Array | Class::Struct),
                Aggregates::Registers => natural % SLOT + member.size > SLOT,
                Aggregates::Natural | Aggregates::Tight | Aggregates::RoundedUp => false,
            };
        let align = if moves_to_slot { SLOT } else { member.align };
        let offset = round_up(self.end, align);
        self.end = sum(offset, member.size);
        self.align = max(self.align, align);
        self.follows_struct = matches!(member.class, Class::Struct);
        Position { offset, needs_attribute: moves_to_slot && matches!(self.rule.aggregates, Aggregates::Constrained) }
    }

    /// The room for the whole struct.
    #[inline]
    pub(crate) const fn finish(&self) -> Footprint {
        let size = if self.rule.is_tight() { self.end } else { round_up(self.end, self.align) };
        Footprint { size, align: self.align, class: Class::Struct }
    }
}

/// The field's hint, unless its type cannot be what that calls it. Under a rule, only floats make a matrix.
#[inline]
pub(crate) const fn usable_hint(field: &FieldLayout) -> Option<ShaderHint> {
    match field.fitting_hint() {
        Some(ShaderHint::Matrix) if !holds_floats(field.ty) => None,
        hint => hint,
    }
}

#[inline]
const fn holds_floats(ty: &TypeLayout) -> bool {
    match Shape::of(ty, None) {
        Shape::Vector { scalar: inner, .. } | Shape::Array { element: inner, .. } | Shape::Padded(inner) => {
            holds_floats(inner)
        }
        _ => matches!(ty.kind, TypeKind::Scalar(Scalar::Float)),
    }
}
