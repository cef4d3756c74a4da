//! Compares a Rust type with a shader's, level by level.

use super::fields::{Look, RustField, RustFields, declares, placed_by, wrapped_field};
use super::numbers::{Vector, compare_matrix, is_number};
use super::pairing::{Pairing, Twin};
use super::pairs::{Previous, compare_pair};
use super::sides::{Sides, Window};
use super::unpaired::report_members;
use crate::check::comparison::mismatch::{Difference, FieldOf, FieldProblem, Mismatch, Mismatches, PlacedBy};
use crate::model::layout::{Role, ShaderHint, Shape, StructLayout};
use crate::model::placement::{Placed, uploaded_stride};
use crate::model::shader::model::{Array, Length, Number, Type};
use crate::model::shader::value::Value;
use crate::text::is_same_text;

pub(super) struct Comparison<'c, 's, 'a> {
    /// The names of the fields that hold a matrix as an array of rows.
    pub(super) row_major_fields: &'c [&'c str],
    pub(super) findings: &'c mut Mismatches<'s, 'a>,
    /// Where the structs at this level and below keep their pairs.
    pub(super) room: &'c mut [Twin],
}

/// A Rust type where it is used.
#[derive(Clone, Copy)]
pub(super) struct RustValue {
    pub(super) placed: Placed,
    pub(super) holds_rows: bool,
    /// It is an element, so four components may stand for three.
    pub(super) is_element: bool,
    /// It is an array of encoded structs that no struct holds, so each is placed by its own `encode`.
    pub(super) has_encoded_items: bool,
    /// For the outermost type, what the user said of it, and the size of its GPU bytes.
    pub(super) outermost: Option<(Window, usize)>,
}

// `MAX_DEPTH` counts on two frames for each level: `values`, and `structs` or `arrays`.
impl<'a> Comparison<'_, '_, 'a> {
    /// Reports what differs within structs, and returns what differs around them.
    pub(super) const fn values(&mut self, rust: RustValue, shader: Value<'a>) -> Option<Difference> {
        let rust = RustValue { placed: rust.placed.unpadded(), ..rust };
        let (placed, shape) = (rust.placed, rust.placed.shape());
        let is_plain = matches!(placed.ty.role, Role::Plain);
        if let Shape::Array { len, is_matrix, .. } = shape
            && let Some(matrix) = shader.rows_for(len, is_matrix)
        {
            return compare_matrix(placed, rust.holds_rows, &matrix);
        }
        match (shape, shader.ty()) {
            (Shape::Struct(layout), Type::Struct(_)) => self.structs(rust, layout, shader),
            _ if matches!(rust.outermost, Some((Window { base: 1.., .. }, _))) => Some(Difference::Type),
            // Either side may wrap a value in a struct to pad it.
            (_, Type::Struct(_)) => match shader.wrapped() {
                Some(inner) => self.values(rust, inner),
                None => Some(Difference::Type),
            },
            (Shape::Struct(layout), _) => match wrapped_field(layout, placed.by) {
                Some(field) => self.values(RustValue { is_element: rust.is_element, ..self.rust_of(&field) }, shader),
                None => Some(Difference::Type),
            },
            (Shape::Scalar, Type::Scalar(number)) if is_number(placed, *number) => None,
            (Shape::Scalar, Type::Address) if is_number(placed, Number::ADDRESS) => None,
            (Shape::Vector { .. }, Type::Vector(number, len)) => {
                Vector::new(*number, *len).compare(placed, rust.is_element)
            }
            (Shape::Array { is_matrix: true, .. }, Type::Array(_)) if is_plain => {
                Some(Difference::Hint(ShaderHint::Matrix))
            }
            (Shape::Vector { .. }, Type::Array(array)) if is_plain => self.arrays(rust, array, shader),
            (Shape::Array { .. }, Type::Array(array)) => self.arrays(rust, array, shader),
            (Shape::Array { .. }, Type::Vector(..) | Type::Matrix(_))
                if matches!(placed.hint, Some(ShaderHint::Array)) =>
            {
                Some(Difference::Hint(ShaderHint::Array))
            }
            (Shape::Array { .. }, Type::Matrix(matrix)) if !rust.has_encoded_items => {
                compare_matrix(placed, rust.holds_rows, matrix)
            }
            _ => Some(Difference::Type),
        }
    }

    const fn arrays(&mut self, rust: RustValue, array: &Array, shader: Value<'a>) -> Option<Difference> {
        let Some(mut element) = rust.placed.element() else { return Some(Difference::Type) };
        if rust.has_encoded_items {
            (element.placed, element.stride) = (Placed::of(element.placed.ty), uploaded_stride(element.placed.ty));
        }
        let inner = RustValue { placed: element.placed, is_element: true, outermost: None, ..rust };
        let difference = self.values(inner, shader.part(array.element));
        match (array.len, difference) {
            (Length::Unknown, _) => Some(Difference::UnknownLength),
            (Length::Fixed(len), _) if len != element.len => Some(Difference::Type),
            (_, None) => stride_difference(element.placed, element.stride, array.stride),
            (_, difference) => difference,
        }
    }

    const fn structs(
        &mut self,
        rust: RustValue,
        layout: &'static StructLayout,
        shader: Value<'a>,
    ) -> Option<Difference> {
        let Type::Struct(theirs) = shader.ty() else { return Some(Difference::Type) };
        let window = if let Some((window, _)) = rust.outermost { window } else { Window::NESTED };
        if let Some(member) = shader.sole_member(window.base)
            && let Type::Struct(_) = shader.part(member.ty).ty()
            && !declares(layout, member.name, Look::Struct)
        {
            let outermost = match rust.outermost {
                Some((window, size)) => Some((Window { base: window.base - member.offset, ..window }, size)),
                None => None,
            };
            return self.structs(RustValue { outermost, ..rust }, layout, shader.part(member.ty));
        }
        let mut fields = RustFields::new(layout, rust.placed.by);
        let Some((pairing, room)) = Pairing::new(Sides { fields, owner: shader, theirs, window }, self.room) else {
            self.findings.add(Mismatch::TooLarge(layout));
            return None;
        };
        let (found_before, mut previous) = (self.findings.count(), Previous::NONE);
        let mut inner = Comparison { row_major_fields: self.row_major_fields, findings: self.findings, room };
        while let Some(field) = fields.next() {
            if let Some(twin) = compare_pair(&pairing, &field, &mut previous, inner.findings)
                && let Some(difference) = match field.layout.hint {
                    Some(hint) if !hint.fits(field.layout.ty) => Some(Difference::Hint(hint)),
                    _ => inner.values(inner.rust_of(&field), twin.value),
                }
            {
                let problem = FieldProblem::Type(twin.value, difference, fields.placed_by());
                inner.findings.add(Mismatch::Field(FieldOf { owner: layout, field: field.layout }, problem));
            }
        }
        let size = if let Some((_, size)) = rust.outermost { Some(size) } else { None };
        report_members(&pairing, rust.placed, size, self.findings);
        if previous.member.is_none() && window.is_partial && self.findings.count() == found_before {
            self.findings.add(Mismatch::NothingCompared(layout));
        }
        None
    }

    const fn rust_of(&self, field: &RustField) -> RustValue {
        let mut names = self.row_major_fields;
        while let [name, rest @ ..] = names
            && !is_same_text(name, field.layout.name)
        {
            names = rest;
        }
        let holds_rows = !names.is_empty();
        RustValue { placed: field.placed, holds_rows, is_element: false, has_encoded_items: false, outermost: None }
    }
}

pub(super) const fn stride_difference(element: Placed, rust: usize, shader: usize) -> Option<Difference> {
    match (Shape::of(element.ty, None), placed_by(element.by)) {
        _ if rust == shader => None,
        (Shape::Struct(layout), PlacedBy::Rust) => Some(Difference::StructStride { layout, rust, shader }),
        _ => Some(Difference::Stride { rust, shader }),
    }
}
