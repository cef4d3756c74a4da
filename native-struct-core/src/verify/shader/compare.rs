//! Compares a Rust type with a shader's, level by level.

use std::collections::{BTreeSet, HashSet};
use std::format;
use std::string::String;
use std::vec::Vec;

use super::describe::{Named, rust_element, rust_type};
use super::model::{Array, Matrix, Module, Number, NumberKind, Struct, Type, TypeId, Value};
use crate::layout::{FieldLayout, Role, Scalar, ShaderHint, Shape, StructLayout, TypeKind, TypeLayout};

/// What of a block a check is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Whole,
    /// An element of the run-time array at its end.
    Element,
}

pub(super) struct Comparison<'a> {
    pub(super) module: &'a Module,
    row_major_fields: &'a [String],
    mismatches: Vec<String>,
}

/// A Rust type where it is used.
#[derive(Clone, Copy)]
struct Rust {
    ty: &'static TypeLayout,
    hint: Option<ShaderHint>,
    holds_rows: bool,
    /// It is a column or an element, so four components may stand for three.
    is_strided: bool,
}

/// How two types differ.
enum Difference {
    Type,
    Hint(ShaderHint),
    Stride {
        rust: usize,
        shader: usize,
    },
    /// An element that is a struct, whose own size is the thing to change.
    StructStride {
        name: &'static str,
        rust: usize,
        shader: usize,
    },
    Order {
        is_row_major: bool,
    },
}

impl<'a> Comparison<'a> {
    /// One line for each mismatch.
    pub(super) fn run(
        module: &'a Module,
        row_major_fields: &'a [String],
        ty: &'static TypeLayout,
        shader: TypeId,
        part: Part,
    ) -> Vec<String> {
        let mut this = Self { module, row_major_fields, mismatches: Vec::new() };
        let rust = Rust { ty, hint: None, holds_rows: false, is_strided: false };
        match module.runtime_array(shader.into()) {
            Some((array, element)) if part == Part::Element || this.means_element(ty, shader) => {
                let subject = format!("the element `{ty}`");
                if let Err(difference) = this.elements(rust, element, array.stride) {
                    this.differ(&subject, "", element, rust_element(module, element, array.stride), difference);
                }
            }
            None if part == Part::Element => {
                this.report(format!("`{}` does not end in a run-time array: use `check`", Named(module, shader)));
            }
            _ => {
                if let Err(difference) = this.values(rust, shader.into()) {
                    this.differ(&format!("`{ty}`"), "", shader.into(), rust_type(module, shader.into()), difference);
                }
                this.size(ty, shader);
            }
        }
        // A struct that is used twice is compared twice.
        let mut seen = HashSet::new();
        this.mismatches.retain(|mismatch| seen.insert(mismatch.clone()));
        this.mismatches
    }

    pub(super) fn report(&mut self, mismatch: String) {
        self.mismatches.push(mismatch);
    }

    /// Whether the block is nothing but a run-time array, which `ty` does not declare as a field.
    fn means_element(&self, ty: &TypeLayout, block: TypeId) -> bool {
        let Type::Struct(block) = self.module.get(block) else { return true };
        let (Some(array), Shape::Struct(layout)) = (block.wrapped(), Shape::of(ty, None)) else { return false };
        matches!(self.module.get(array.value.ty), Type::Array(_))
            && !declares(layout, array.name.as_deref(), |field| field.size() == 0)
    }

    /// Checks the size of the outermost struct. Those within it are held in place by offsets and strides.
    fn size(&mut self, ty: &TypeLayout, shader: TypeId) {
        let strides = self.module.types().filter_map(|(_, other)| match other {
            Type::Array(array) if array.element == shader && array.stride != ty.size => Some(array.stride),
            _ => None,
        });
        let strides: BTreeSet<_> = strides.collect();
        let Type::Struct(Struct { size, .. }) = self.module.get(shader) else { return };
        for stride in &strides {
            self.report(struct_stride(&format!("{ty}"), ty.size, *stride));
        }
        if let Some(size) = size.filter(|size| *size > ty.size && strides.is_empty()) {
            self.report(format!("`{ty}` has size {}, but the shader's has {size}: {}", ty.size, resize(ty.size, size)));
        }
    }

    /// Compares the type of `field`, which `subject` names, with that of its member.
    pub(super) fn field(&mut self, subject: &str, field: &FieldLayout, shader: Value) {
        let rust = self.rust_of(field);
        let result = match field.hint {
            Some(hint) if !hint.fits(field.ty) => Err(Difference::Hint(hint)),
            _ => self.values(rust, shader),
        };
        if let Err(difference) = result {
            let subject = format!("{subject} (`{}`)", field.ty);
            self.differ(&subject, field.name, shader, rust_type(self.module, shader), difference);
        }
    }

    fn rust_of(&self, field: &FieldLayout) -> Rust {
        let holds_rows = self.row_major_fields.iter().any(|name| name == field.name);
        Rust { ty: field.ty, hint: field.hint, holds_rows, is_strided: false }
    }

    fn differ(&mut self, subject: &str, field: &str, shader: Value, right: Option<String>, difference: Difference) {
        let name = Named(self.module, shader.ty);
        let retype = right.map_or_else(|| "change one of them".into(), |right| format!("change its type to `{right}`"));
        self.report(match difference {
            Difference::Type => format!("{subject} is `{name}` in the shader: {retype}"),
            Difference::Hint(hint) => format!("{subject} is `{name}` in the shader: remove {}", hint.attribute()),
            Difference::Stride { rust, shader } => {
                format!("{subject} has stride {rust}, but the shader's `{name}` has {shader}: {retype}")
            }
            Difference::StructStride { name, rust, shader } => struct_stride(name, rust, shader),
            Difference::Order { is_row_major: true } => format!(
                "{subject} holds columns, but the shader's `{name}` is row-major: make it column-major there, or fill \
                 the field with rows and call `row_major({field:?})` before the check",
            ),
            Difference::Order { is_row_major: false } => format!(
                "{subject} is said to hold rows, but the shader's `{name}` is column-major: remove `row_major({field:?})`",
            ),
        });
    }

    /// Reports what differs within structs, and returns what differs around them.
    fn values(&mut self, rust: Rust, shader: Value) -> Result<(), Difference> {
        let is_plain = matches!(rust.ty.role, Role::Plain);
        match (Shape::of(rust.ty, rust.hint), self.module.get(shader.ty)) {
            (Shape::Padded(ty), _) => self.values(Rust { ty, ..rust }, shader),
            (Shape::Struct(layout), Type::Struct(theirs)) => match theirs.wrapped() {
                Some(inner)
                    if matches!(self.module.get(inner.value.ty), Type::Struct(_))
                        && !declares(layout, inner.name.as_deref(), is_struct) =>
                {
                    self.values(rust, inner.value)
                }
                _ => {
                    self.members(layout, theirs);
                    Ok(())
                }
            },
            // Either side may wrap a value in a struct to pad it.
            (_, Type::Struct(theirs)) => self.values(rust, theirs.wrapped().ok_or(Difference::Type)?.value),
            (Shape::Struct(layout), _) => {
                let field = sole_member(layout).filter(|field| field.offset == 0).ok_or(Difference::Type)?;
                self.values(Rust { is_strided: rust.is_strided, ..self.rust_of(field) }, shader)
            }
            (Shape::Scalar, Type::Scalar(number)) => same(is_number(rust.ty, *number)),
            (Shape::Vector { .. }, Type::Vector(number, len)) => same(is_vector(rust, *number, *len)),
            (Shape::Vector { scalar, len }, Type::Array(array)) if is_plain => {
                self.arrays(Rust { ty: scalar, ..rust }, len, array, shader)
            }
            (Shape::Array { is_matrix: true, .. }, Type::Array(_)) if is_plain => {
                Err(Difference::Hint(ShaderHint::Matrix))
            }
            (Shape::Array { element, len, .. }, Type::Array(array)) => {
                self.arrays(Rust { ty: element, ..rust }, len, array, shader)
            }
            (Shape::Array { .. }, Type::Vector(..) | Type::Matrix(_)) if rust.hint == Some(ShaderHint::Array) => {
                Err(Difference::Hint(ShaderHint::Array))
            }
            (Shape::Array { element, len, .. }, Type::Matrix(matrix)) => {
                // A matrix type has the rows that it says, where a plain array may be padded.
                matrices(Rust { ty: element, is_strided: is_plain, ..rust }, len, matrix, shader)
            }
            _ => Err(Difference::Type),
        }
    }

    fn arrays(&mut self, element: Rust, len: usize, array: &Array, shader: Value) -> Result<(), Difference> {
        let elements = self.elements(element, Value { ty: array.element, ..shader }, array.stride);
        same(array.len.is_none_or(|theirs| theirs == len)).and(elements)
    }

    fn elements(&mut self, rust: Rust, shader: Value, stride: usize) -> Result<(), Difference> {
        self.values(Rust { is_strided: true, ..rust }, shader)?;
        match Shape::of(rust.ty, None) {
            _ if rust.ty.size == stride => Ok(()),
            Shape::Struct(layout) => {
                Err(Difference::StructStride { name: layout.name, rust: layout.size, shader: stride })
            }
            _ => Err(Difference::Stride { rust: rust.ty.size, shader: stride }),
        }
    }
}

fn matrices(vector: Rust, count: usize, matrix: &Matrix, shader: Value) -> Result<(), Difference> {
    let layout = matrix.layout.or(shader.matrices).ok_or(Difference::Type)?;
    if layout.is_row_major != vector.holds_rows {
        return Err(Difference::Order { is_row_major: layout.is_row_major });
    }
    let (their_count, len) = matrix.vectors(layout);
    same(count == their_count && is_vector(vector, matrix.number, len))?;
    if vector.ty.size == layout.stride {
        Ok(())
    } else {
        Err(Difference::Stride { rust: vector.ty.size, shader: layout.stride })
    }
}

fn is_vector(rust: Rust, number: Number, their_len: usize) -> bool {
    match Shape::of(rust.ty, None) {
        Shape::Padded(ty) => is_vector(Rust { ty, ..rust }, number, their_len),
        Shape::Struct(layout) => sole_member(layout)
            .is_some_and(|field| field.offset == 0 && is_vector(Rust { ty: field.ty, ..rust }, number, their_len)),
        Shape::Vector { scalar, len } => {
            is_number(scalar, number) && (len == their_len || rust.is_strided && (len, their_len) == (4, 3))
        }
        _ => false,
    }
}

fn is_number(ty: &TypeLayout, number: Number) -> bool {
    let kind = match ty.kind {
        TypeKind::Scalar(Scalar::Signed) => NumberKind::Signed,
        TypeKind::Scalar(Scalar::Unsigned) => NumberKind::Unsigned,
        // A buffer holds a shader's `bool` as an integer, which glslang makes unsigned and Slang signed.
        TypeKind::Scalar(Scalar::Bool32) if number.kind != NumberKind::Float => number.kind,
        TypeKind::Scalar(Scalar::Float) => NumberKind::Float,
        _ => return false,
    };
    number == Number { kind, bits: ty.size * 8 }
}

fn same(is_same: bool) -> Result<(), Difference> {
    if is_same { Ok(()) } else { Err(Difference::Type) }
}

fn sole_member(layout: &StructLayout) -> Option<&'static FieldLayout> {
    let mut members = layout.fields.iter().filter(|field| field.is_shader_member());
    members.next().filter(|_| members.next().is_none())
}

/// Whether `layout` has a field for the only member of a shader's struct: by name, or else by how it looks.
fn declares(layout: &StructLayout, name: Option<&str>, resembles: fn(&FieldLayout) -> bool) -> bool {
    layout.fields.iter().any(|field| Some(field.c_name) == name) || sole_member(layout).is_some_and(resembles)
}

fn is_struct(field: &FieldLayout) -> bool {
    matches!(field.ty.kind, TypeKind::Struct(_))
}

fn struct_stride(name: &str, size: usize, stride: usize) -> String {
    format!("`{name}` has size {size}, but the shader's array of it has stride {stride}: {}", resize(size, stride))
}

fn resize(size: usize, needed: usize) -> String {
    let verb = if size < needed { "add" } else { "remove" };
    format!("{verb} {} bytes of padding, or fix its fields", size.abs_diff(needed))
}
