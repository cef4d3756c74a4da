//! Compares scalars, vectors and matrices.

use super::fields::wrapped_field;
use crate::check::comparison::mismatch::Difference;
use crate::model::layout::{Role, Scalar, Shape, TypeKind};
use crate::model::placement::{Element, Placed, Placement};
use crate::model::shader::model::{Matrix, Number};

pub(crate) const fn is_number(rust: Placed, number: Number) -> bool {
    match (rust.ty.kind, number) {
        (TypeKind::Scalar(Scalar::Signed), Number::Signed(bits))
        | (TypeKind::Scalar(Scalar::Unsigned), Number::Unsigned(bits))
        | (TypeKind::Scalar(Scalar::Float), Number::Float(bits))
        // A buffer holds a shader's `bool` as an integer, which glslang makes unsigned and Slang signed.
        | (TypeKind::Scalar(Scalar::Bool32), Number::Signed(bits) | Number::Unsigned(bits)) => bits == rust.ty.size * 8,
        (TypeKind::Scalar(Scalar::Bool), Number::Signed(bits) | Number::Unsigned(bits)) => {
            rust.is_encoded() && bits == rust.size() * 8
        }
        _ => false,
    }
}

/// A shader's vector, or one column or row of its matrix.
#[derive(Clone, Copy)]
pub(super) struct Vector {
    number: Number,
    len: usize,
    /// The bytes from one component to the next.
    stride: usize,
}

impl Vector {
    pub(super) const fn new(number: Number, len: usize) -> Self {
        Self { number, len, stride: number.size() }
    }

    /// `has_spare_room` says that `rust` is a column or an element, so that four components may stand for three.
    pub(super) const fn compare(self, rust: Placed, has_spare_room: bool) -> Option<Difference> {
        let rust = Placed { hint: None, ..rust }.unpadded();
        match (rust.shape(), rust.element()) {
            (Shape::Struct(layout), _) => match wrapped_field(layout, rust.by) {
                Some(field) => self.compare(field.placed, has_spare_room),
                None => Some(Difference::Type),
            },
            (Shape::Vector { .. }, Some(Element { placed, len, stride })) if is_number(placed, self.number) => {
                // A shader leaves no room for a component that it does not have.
                let is_widened =
                    has_spare_room && len == 4 && self.len == 3 && !matches!(rust.by, Placement::Shader(_));
                if len == self.len || is_widened {
                    compare_strides(stride, self.stride)
                } else {
                    Some(Difference::Type)
                }
            }
            _ => Some(Difference::Type),
        }
    }
}

/// `rust` is an array, of rows if `holds_rows` and else of columns.
pub(super) const fn compare_matrix(rust: Placed, holds_rows: bool, matrix: &Matrix) -> Option<Difference> {
    // Only placement by a shader can transpose.
    if matrix.is_row_major != holds_rows && !matches!(rust.by, Placement::Shader(_)) {
        return Some(Difference::Order { is_row_major: matrix.is_row_major });
    }
    // A rule that spreads the numbers of a flat array has not placed a matrix.
    let rust = if matches!(rust.element(), Some(Element { stride: 4, .. })) { rust.as_matrix() } else { rust };
    let (column_step, row_step) = matrix.steps();
    let (count, step, vector) = if holds_rows {
        (matrix.rows, row_step, Vector { number: matrix.number, len: matrix.columns, stride: column_step })
    } else {
        (matrix.columns, column_step, Vector { number: matrix.number, len: matrix.rows, stride: row_step })
    };
    match rust.element() {
        // A matrix type has the rows that it says, where a plain array may be padded.
        Some(element) if element.len == count => {
            match vector.compare(element.placed, matches!(rust.ty.role, Role::Plain)) {
                None => compare_strides(element.stride, step),
                difference => difference,
            }
        }
        _ => Some(Difference::Type),
    }
}

const fn compare_strides(rust: usize, shader: usize) -> Option<Difference> {
    if rust == shader { None } else { Some(Difference::Stride { rust, shader }) }
}
