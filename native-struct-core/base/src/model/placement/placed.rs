//! A Rust type as its bytes lie on the GPU, whatever puts them there.

use super::by_rule::{Cursor, usable_hint};
use super::extent::{max, product, sum};
use crate::model::layout::rule::ShaderRule;
use crate::model::layout::{Encoding, FieldLayout, Scalar, ShaderHint, Shape, StructLayout, TypeKind, TypeLayout};
use crate::model::shader::place::ShaderPlace;

/// What decides where the parts of a value go.
#[derive(Clone, Copy)]
pub enum Placement {
    /// The GPU gets Rust's own bytes. A type that is not what its shader has falls back on this too, and the
    /// comparison reports it.
    Rust,
    Rule(&'static ShaderRule),
    Shader(ShaderPlace),
}

/// A type with its placement.
#[derive(Clone, Copy)]
pub struct Placed {
    pub ty: &'static TypeLayout,
    /// That of the field. It speaks of the innermost arrays, so elements keep it.
    pub hint: Option<ShaderHint>,
    pub by: Placement,
}

/// The elements of an array, the columns of a matrix or the components of a vector.
#[derive(Clone, Copy)]
pub struct Element {
    pub placed: Placed,
    pub len: usize,
    pub stride: usize,
}

/// A field that a shader would declare.
#[derive(Clone, Copy)]
pub struct PlacedField {
    pub field: &'static FieldLayout,
    /// Its place among all the struct's fields.
    pub(crate) index: usize,
    pub offset: usize,
    pub placed: Placed,
    /// WGSL needs `@align(16)` to put it there.
    pub(crate) needs_attribute: bool,
}

impl Placement {
    /// The placement that a struct has by itself.
    #[inline]
    pub(crate) const fn of(layout: &StructLayout) -> Self {
        match layout.encoding {
            None => Self::Rust,
            Some(Encoding::Rule(rule)) => Self::Rule(rule),
            Some(Encoding::Shader(place)) => Self::Shader(place),
        }
    }
}

impl Placed {
    /// `ty` by itself: placed by its `encode` if it is a struct that has one, and else as in Rust.
    #[inline]
    pub const fn of(ty: &'static TypeLayout) -> Self {
        let by = if let TypeKind::Struct(layout) = ty.kind { Placement::of(layout) } else { Placement::Rust };
        Self { ty, hint: None, by }
    }

    #[inline]
    pub(crate) const fn is_encoded(self) -> bool {
        !matches!(self.by, Placement::Rust)
    }

    #[inline]
    pub const fn shape(self) -> Shape {
        Shape::of(self.ty, self.hint)
    }

    /// The type inside any `Padded`.
    #[inline]
    pub const fn unpadded(mut self) -> Self {
        while let Shape::Padded(inner) = self.shape() {
            self.ty = inner;
        }
        self
    }

    /// The bytes from its start to where the next member may start.
    #[inline]
    pub const fn size(self) -> usize {
        match self.by {
            Placement::Rust => self.ty.size,
            Placement::Rule(rule) => rule.footprint(self.ty, self.hint).size,
            Placement::Shader(place) => match self.unpadded().ty.kind {
                TypeKind::Scalar(Scalar::Bool) => size_of::<u32>(),
                TypeKind::Scalar(_) | TypeKind::Pointer => self.unpadded().ty.size,
                _ => max(place.size(), self.size_of_parts()),
            },
        }
    }

    /// It may be over a shader's own size, where an array with a length stands for a run-time one. The shader counts
    /// only the elements that have a whole stride.
    #[inline]
    const fn size_of_parts(self) -> usize {
        if let Some(mut members) = self.members() {
            let mut size = 0;
            while let Some(member) = members.next() {
                size = max(size, sum(member.offset, member.placed.size()));
            }
            return size;
        }
        match (self.unpadded().shape(), self.element()) {
            (Shape::Array { .. }, Some(element)) => max(product(element.len, element.stride), self.end()),
            _ => self.end(),
        }
    }

    /// The end of its last number.
    #[inline]
    pub(crate) const fn end(self) -> usize {
        if let Some(mut members) = self.members() {
            let mut end = 0;
            while let Some(member) = members.next() {
                end = max(end, sum(member.offset, member.placed.end()));
            }
            return end;
        }
        match self.element() {
            Some(Element { len: 0, .. }) => 0,
            Some(Element { placed, len, stride }) => sum(product(len - 1, stride), placed.end()),
            None if matches!(self.unpadded().shape(), Shape::Scalar) => self.unpadded().size(),
            None => self.ty.size,
        }
    }

    /// The bytes from one of these to the next, in an array that is the whole buffer.
    #[inline]
    pub const fn stride(self) -> usize {
        match self.by {
            Placement::Rust => self.ty.size,
            Placement::Rule(rule) => rule.stride(rule.footprint(self.ty, self.hint), false),
            Placement::Shader(place) => match place.array_stride() {
                Some(stride) => max(stride, self.end()),
                None => self.size(),
            },
        }
    }

    /// What it is made of, if it is an array, a matrix or a vector.
    #[inline]
    pub const fn element(self) -> Option<Element> {
        let (ty, hint, len, is_matrix) = match self.unpadded().shape() {
            Shape::Vector { scalar, len } => (scalar, None, len, None),
            Shape::Array { element, len, is_matrix } => (element, self.hint, len, Some(is_matrix)),
            Shape::Scalar | Shape::Padded(_) | Shape::Struct(_) | Shape::Foreign => return None,
        };
        let (stride, by) = match (self.by, is_matrix) {
            (Placement::Rust, _) => (ty.size, Placement::Rust),
            (Placement::Rule(rule), None) => (rule.footprint(ty, hint).size, self.by),
            (Placement::Rule(rule), Some(is_matrix)) => (rule.stride(rule.footprint(ty, hint), is_matrix), self.by),
            (Placement::Shader(place), _) => match place.element() {
                Some((stride, place)) => (stride, Placement::Shader(place)),
                None => (ty.size, Placement::Rust),
            },
        };
        Some(Element { placed: Self { ty, hint, by }, len, stride })
    }

    /// Its members, if it is a struct.
    #[inline]
    pub const fn members(self) -> Option<PlacedFields> {
        match self.unpadded().shape() {
            Shape::Struct(layout) => Some(PlacedFields::new(layout, self.by)),
            _ => None,
        }
    }
}

/// Goes through the members of a struct, in the order of its fields.
#[derive(Clone, Copy)]
pub struct PlacedFields {
    pub layout: &'static StructLayout,
    by: Placement,
    next_index: usize,
    /// Under a rule, where the members so far have led.
    cursor: Option<Cursor<'static>>,
}

impl PlacedFields {
    #[inline]
    pub(crate) const fn new(layout: &'static StructLayout, by: Placement) -> Self {
        let cursor = if let Placement::Rule(rule) = by { Some(Cursor::new(rule)) } else { None };
        Self { layout, by, next_index: 0, cursor }
    }

    #[inline]
    pub const fn next(&mut self) -> Option<PlacedField> {
        let fields = self.layout.fields;
        while self.next_index < fields.len() {
            let index = self.next_index;
            self.next_index += 1;
            if fields[index].is_shader_member() {
                return Some(self.place(&fields[index], index));
            }
        }
        None
    }

    #[inline]
    const fn place(&mut self, field: &'static FieldLayout, index: usize) -> PlacedField {
        let mut placed = Placed { ty: field.ty, hint: usable_hint(field), by: self.by };
        let (mut offset, mut needs_attribute) = (field.offset, false);
        if let (Placement::Rule(rule), Some(cursor)) = (self.by, &mut self.cursor) {
            let position = cursor.place(rule.footprint(placed.ty, placed.hint));
            (offset, needs_attribute) = (position.offset, position.needs_attribute);
        } else if let Placement::Shader(place) = self.by {
            (offset, placed.by) = match place.member(field.c_name, index) {
                Some((offset, place)) => (offset, Placement::Shader(place)),
                None => (0, Placement::Rust),
            };
        }
        PlacedField { field, index, offset, placed, needs_attribute }
    }
}
