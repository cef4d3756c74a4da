//! A Rust type as its bytes lie on the GPU, whatever puts them there.

use native_struct_names as names;

use super::by_rule::{Cursor, usable_hint};
use super::extent::{max, product, sum};
use crate::model::layout::rule::ShaderRule;
use crate::model::layout::{
    Encoding, FieldLayout, Role, Scalar, ShaderHint, Shape, StructLayout, TypeKind, TypeLayout,
};
use crate::model::shader::place::{MemberPlace, ShaderPlace};
use crate::text::is_same_text;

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
    /// It has a place, and nothing to put there.
    pub is_padding: bool,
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

    /// Reads a flat `[f32; 16]` as four columns, unless a hint says otherwise.
    #[inline]
    pub(crate) const fn as_matrix(self) -> Self {
        let is_flat = self.hint.is_none() && self.unpadded().ty.is_flat_matrix();
        if is_flat { Self { hint: Some(ShaderHint::Matrix), ..self } } else { self }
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
    pub const fn element(mut self) -> Option<Element> {
        if matches!(self.by, Placement::Shader(place) if place.is_matrix()) {
            self = self.as_matrix();
        }
        let (ty, hint, len, is_matrix) = match self.unpadded().shape() {
            Shape::Vector { scalar, len } => (scalar, None, len, None),
            Shape::Array { element, len, is_matrix } => (element, self.hint, len, Some(is_matrix)),
            Shape::Scalar | Shape::Padded(_) | Shape::Struct(_) | Shape::Foreign => return None,
        };
        let (stride, by) = match (self.by, is_matrix) {
            (Placement::Rust, _) => (ty.size, Placement::Rust),
            (Placement::Rule(rule), None) => (rule.footprint(ty, hint).size, self.by),
            (Placement::Rule(rule), Some(is_matrix)) => (rule.stride(rule.footprint(ty, hint), is_matrix), self.by),
            (Placement::Shader(place), _) => match place.element(len, matches!(is_matrix, Some(true))) {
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
        let count = self.layout.fields.len();
        while self.next_index < count {
            if let Some(member) = self.place_next_field() {
                return Some(member);
            }
        }
        None
    }

    /// Goes on by one field, which there must be. It is `None` if a shader would not declare that field.
    #[inline]
    pub(crate) const fn place_next_field(&mut self) -> Option<PlacedField> {
        let index = self.next_index;
        let field = &self.layout.fields[index];
        self.next_index += 1;
        let hint = if let Placement::Rule(_) = self.by { usable_hint(field) } else { field.fitting_hint() };
        let (is_padding, placed) = (field.is_padding(), Placed { ty: field.ty, hint, by: self.by });
        let mut member = PlacedField { field, index, offset: field.offset, placed, is_padding, needs_attribute: false };
        if let Placement::Shader(place) = self.by {
            let twin = place.member(field.c_name, index);
            member.is_padding = is_padding && !field.may_be_data() && !self.is_filled_by(field, twin);
            (member.offset, member.placed.by) = match twin {
                Some(twin) => (twin.offset, Placement::Shader(twin.place)),
                None => (0, Placement::Rust),
            };
        }
        if member.is_padding && !field.is_declared || matches!(field.ty.kind, TypeKind::Marker) {
            return None;
        }
        if let (Placement::Rule(rule), Some(cursor)) = (self.by, &mut self.cursor) {
            let position = cursor.place(rule.footprint(placed.ty, placed.hint));
            (member.offset, member.needs_attribute) = (position.offset, position.needs_attribute);
        }
        Some(member)
    }

    /// Whether `field`, which has a short name such as `_x`, is the one that holds the data of `twin`.
    #[inline]
    const fn is_filled_by(&self, field: &FieldLayout, twin: Option<MemberPlace>) -> bool {
        let Some(MemberPlace { name, .. }) = twin else { return false };
        if !names::fills(field.name, name) {
            return false;
        }
        let mut others = self.layout.fields;
        while let [other, rest @ ..] = others {
            if other.is_shader_member() && is_same_text(other.c_name, name) {
                return false;
            }
            others = rest;
        }
        true
    }
}

/// What `ty` is an array of, at any depth, or else `ty` itself.
#[inline]
pub(crate) const fn innermost(ty: &'static TypeLayout) -> Placed {
    if let TypeKind::Array { element, .. } = ty.kind { innermost(element) } else { Placed::of(ty) }
}

/// The bytes from one `ty` to the next when a slice of them is uploaded.
#[inline]
pub(crate) const fn uploaded_stride(ty: &'static TypeLayout) -> usize {
    match (ty.role, ty.kind) {
        (Role::Plain, TypeKind::Array { element, len }) => uploaded_stride(element).saturating_mul(len),
        _ => Placed::of(ty).stride(),
    }
}
