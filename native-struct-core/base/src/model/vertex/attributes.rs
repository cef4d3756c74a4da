//! Works out a struct's vertex attributes from its descriptor.

use core::fmt;

use native_struct_names as names;

use super::format::{Component, Packing, VertexFormat};
use super::problem::{Cause, MAX_ATTRIBUTES, Problem};
use crate::model::layout::build::field;
use crate::model::layout::{FieldLayout, Scalar, ShaderHint, Shape, StructLayout, TypeKind, TypeLayout};
use crate::model::placement::{Element, Placed, PlacedFields, Placement};
use crate::model::shader::model::ShaderMember;
use crate::text::Message;

/// What one location of a vertex shader reads: a field, or one column or element of it.
#[derive(Clone, Copy)]
pub struct VertexAttribute {
    #[doc(hidden)]
    pub location: u32,
    #[doc(hidden)]
    pub offset: usize,
    #[doc(hidden)]
    pub format: VertexFormat,
    #[doc(hidden)]
    pub field: &'static FieldLayout,
    /// How many of the field's attributes come before it.
    pub(crate) column: usize,
    /// The user gave it this location for one pipeline.
    pub(crate) is_pinned: bool,
}

impl VertexAttribute {
    /// The shader's location.
    #[inline]
    pub const fn location(&self) -> u32 {
        self.location
    }

    /// Bytes from the start of the vertex.
    #[inline]
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The numbers that it holds.
    #[inline]
    pub const fn format(&self) -> VertexFormat {
        self.format
    }
}

impl fmt::Debug for VertexAttribute {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("VertexAttribute")
            .field("field", &self.field.name)
            .field("column", &self.column)
            .field("location", &self.location)
            .field("offset", &self.offset)
            .field("format", &self.format)
            .finish()
    }
}

/// The attributes of one struct, in the order of its fields.
#[derive(Clone, Copy)]
pub(crate) struct Attributes {
    pub(super) slots: [VertexAttribute; MAX_ATTRIBUTES],
    pub(super) len: usize,
}

/// Where the next attribute comes from and goes.
struct Cursor {
    field: &'static FieldLayout,
    column: usize,
    location: u32,
}

impl Attributes {
    const UNUSED_SLOT: VertexAttribute = VertexAttribute {
        location: 0,
        offset: 0,
        format: VertexFormat { component: Component::Uint, component_size: 1, len: 1, packing: Packing::InOrder },
        field: &field("", 0, &TypeLayout::NOTHING),
        column: 0,
        is_pinned: false,
    };

    /// The attributes that `layout` has, or would have with `#[native(vertex)]`.
    #[inline]
    pub(crate) const fn of(layout: &'static StructLayout) -> Result<Self, Problem> {
        Self::beside(layout, &[])
    }

    /// As `of`, and a field such as `_position` gives an attribute if one of `inputs` is named like it.
    #[inline]
    pub(crate) const fn beside(layout: &'static StructLayout, inputs: &[ShaderMember<'_>]) -> Result<Self, Problem> {
        let mut attributes = Self { slots: [Self::UNUSED_SLOT; MAX_ATTRIBUTES], len: 0 };
        let mut members = PlacedFields::new(layout, Placement::of(layout));
        let (mut rest, mut location) = (layout.fields, 0);
        while let [field, tail @ ..] = rest {
            rest = tail;
            if let Some(restart) = field.location {
                location = restart;
            }
            let mut cursor = Cursor { field, column: 0, location };
            let added = match members.place_next_field() {
                _ if layout.is_union => Err(Cause::InUnion),
                Some(member) => attributes.add(&mut cursor, member.placed, member.offset),
                None if muted_input(field, inputs).is_some() => {
                    attributes.add(&mut cursor, Placed { hint: field.hint, ..Placed::of(field.ty) }, field.offset)
                }
                None if tail.is_empty() && attributes.len == 0 => Err(Cause::OnlyPadding),
                None => Ok(()),
            };
            if let Err(cause) = added {
                return Err(Problem { owner: layout, field, cause });
            }
            location = cursor.location;
        }
        Ok(attributes)
    }

    /// Like `of`, but panics with the problem.
    #[inline]
    #[track_caller]
    pub(crate) const fn checked(layout: &'static StructLayout) -> Self {
        match Self::of(layout) {
            Ok(attributes) => attributes,
            Err(problem) => {
                let mut message = Message::new();
                problem.write(&mut message);
                message.panic()
            }
        }
    }

    #[inline]
    pub(crate) const fn as_slice(&self) -> &[VertexAttribute] {
        self.slots.split_at(self.len).0
    }

    /// Adds the part of the cursor's field that is `placed` at `offset`.
    #[inline]
    const fn add(&mut self, cursor: &mut Cursor, placed: Placed, offset: usize) -> Result<(), Cause> {
        let placed = placed.unpadded();
        if let Some(format) = cursor.field.packed_format {
            let is_integers = !matches!(placed.ty.kind, TypeKind::Scalar(Scalar::Float | Scalar::Bool32));
            let fits = matches!(placed.shape(), Shape::Scalar | Shape::Vector { .. })
                && placed.ty.size == 4
                && placed.end() == 4;
            return if fits && is_integers { self.push(cursor, *format, offset) } else { Err(Cause::NotPackable) };
        }
        match (placed.shape(), placed.element()) {
            // The encoder widens a `bool` to the shader's integer.
            (Shape::Scalar, _) if matches!(placed.ty.kind, TypeKind::Scalar(Scalar::Bool)) && placed.size() == 4 => {
                self.push_numbers(cursor, const { &TypeLayout::scalar::<u32>("u32", Scalar::Unsigned) }, 1, offset)
            }
            (Shape::Scalar, _) => self.push_numbers(cursor, placed.ty, 1, offset),
            (Shape::Vector { len: len @ 5.., .. }, _) => Err(Cause::LongArray(len)),
            (Shape::Vector { scalar, len }, Some(Element { placed: component, stride, .. })) => {
                if stride == component.size() {
                    self.push_numbers(cursor, scalar, len, offset)
                } else {
                    Err(Cause::Apart)
                }
            }
            (Shape::Array { len: 0, .. }, _) => Err(Cause::EmptyArray),
            (Shape::Array { element: TypeLayout { kind: TypeKind::Scalar(_), .. }, len: len @ 5.., .. }, _)
                if !matches!(placed.hint, Some(ShaderHint::Array)) =>
            {
                Err(Cause::LongArray(len))
            }
            (_, Some(Element { placed, len, stride })) => {
                let mut index = 0;
                while index < len {
                    if let Err(cause) = self.add(cursor, placed, offset + index * stride) {
                        return Err(cause);
                    }
                    index += 1;
                }
                Ok(())
            }
            (_, None) => Err(Cause::Composite),
        }
    }

    /// Adds one attribute of `len` numbers.
    #[inline]
    const fn push_numbers(
        &mut self,
        cursor: &mut Cursor,
        scalar: &TypeLayout,
        len: usize,
        offset: usize,
    ) -> Result<(), Cause> {
        match component_of(scalar, cursor.field.is_normalized) {
            Ok(component) => {
                let format = VertexFormat { component, component_size: scalar.size, len, packing: Packing::InOrder };
                self.push(cursor, format, offset)
            }
            Err(cause) => Err(cause),
        }
    }

    #[inline]
    const fn push(&mut self, cursor: &mut Cursor, format: VertexFormat, offset: usize) -> Result<(), Cause> {
        let Cursor { field, column, location } = *cursor;
        let end = location.saturating_add(format.locations());
        if let Some(other) = self.first_within(location, end) {
            let location = if other.location > location { other.location } else { location };
            return Err(Cause::Taken { location, by: other.field });
        }
        if self.len == MAX_ATTRIBUTES {
            return Err(Cause::TooMany);
        }
        self.slots[self.len] = VertexAttribute { location, offset, format, field, column, is_pinned: false };
        self.len += 1;
        *cursor = Cursor { field, column: column + 1, location: end };
        Ok(())
    }

    /// The first attribute that has one of the locations from `start` up to `end`.
    #[inline]
    const fn first_within(&self, start: u32, end: u32) -> Option<&VertexAttribute> {
        let mut rest = self.as_slice();
        while let [attribute, tail @ ..] = rest {
            let is_before = attribute.location < start && start - attribute.location >= attribute.format.locations();
            let is_after = attribute.location > start && attribute.location >= end;
            if !is_before && !is_after {
                return Some(attribute);
            }
            rest = tail;
        }
        None
    }
}

/// The index of the input whose name a field that starts with `_` has.
#[inline]
pub(crate) const fn muted_input(field: &FieldLayout, inputs: &[ShaderMember<'_>]) -> Option<usize> {
    let mut index = 0;
    while index < inputs.len() && field.is_padding() && field.has_bytes() {
        if matches!(inputs[index].name, Some(name) if names::is_input_of(name, field.name) && names::fills(field.name, name))
        {
            return Some(index);
        }
        index += 1;
    }
    None
}

#[inline]
const fn component_of(scalar: &TypeLayout, is_normalized: bool) -> Result<Component, Cause> {
    let TypeKind::Scalar(kind) = scalar.kind else { return Err(Cause::NoFormat) };
    match (kind, scalar.size, is_normalized) {
        (Scalar::Bool, ..) => Err(Cause::Bool),
        (Scalar::Isize | Scalar::Usize, ..) | (_, 9.., _) => Err(Cause::NoFormat),
        (Scalar::Unsigned, ..=2, true) => Ok(Component::Unorm),
        (Scalar::Signed, ..=2, true) => Ok(Component::Snorm),
        (_, _, true) => Err(Cause::NotNormalizable),
        (Scalar::Unsigned | Scalar::Bool32, _, false) => Ok(Component::Uint),
        (Scalar::Signed, _, false) => Ok(Component::Sint),
        (Scalar::Float, _, false) => Ok(Component::Float),
    }
}

/// Panics unless each field of `layout` can be a vertex attribute.
#[inline]
#[track_caller]
pub const fn check_vertex(layout: &'static StructLayout) {
    Attributes::checked(layout);
}
