//! Writes a shader's types: in WGSL's notation, as a table, and as the Rust type that has their bytes.

use core::fmt::{self, Display, Formatter};
use std::format;
use std::string::{String, ToString};

use super::compare::Part;
use super::model::{Array, Matrix, Module, Number, NumberKind, Type, TypeId, Value};
use crate::layout::{TypeKind, TypeLayout};

/// Displays a type's name.
pub(super) struct Named<'a>(pub(super) &'a Module, pub(super) TypeId);

impl Display for Named<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(module, id) = *self;
        match module.get(id) {
            Type::Scalar(number) => number.fmt(f),
            Type::Vector(number, len) => write!(f, "vec{len}<{number}>"),
            Type::Matrix(Matrix { number, columns, rows, .. }) => write!(f, "mat{columns}x{rows}<{number}>"),
            Type::Array(Array { element, len: Some(len), .. }) => write!(f, "array<{}, {len}>", Self(module, *element)),
            Type::Array(Array { element, len: None, .. }) => write!(f, "array<{}>", Self(module, *element)),
            Type::Struct(ty) => f.write_str(ty.name.as_deref().unwrap_or("(unnamed)")),
            Type::Other => f.write_str("(no layout)"),
        }
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let letter = match self.kind {
            NumberKind::Signed => 'i',
            NumberKind::Unsigned => 'u',
            NumberKind::Float => 'f',
        };
        write!(f, "{letter}{}", self.bits)
    }
}

/// Both sides of a comparison, one below the other.
pub(super) fn tables(module: &Module, rust: &TypeLayout, shader: TypeId, part: Part) -> String {
    let mut text = String::new();
    if let TypeKind::Struct(layout) = rust.kind {
        text += &format!("{layout}\n\n");
    }
    let element = module.runtime_array(shader.into()).filter(|_| part == Part::Element);
    let shader = element.map_or(shader, |(array, _)| array.element);
    text += &format!("the shader's {}", Named(module, shader));
    if let Type::Struct(ty) = module.get(shader) {
        let names = ty.members.iter().map(|member| member.name.as_deref().unwrap_or("-"));
        let width = names.clone().map(|name| name.chars().count()).fold("member".len(), usize::max).min(64);
        text += &format!("\noffset  {:width$}  type", "member");
        for (member, name) in ty.members.iter().zip(names) {
            text += &format!("\n{:>6}  {name:width$}  {}", member.offset, Named(module, member.value.ty));
            text += &strides(module, member.value);
        }
    }
    text
}

fn strides(module: &Module, value: Value) -> String {
    match module.get(value.ty) {
        Type::Array(array) => {
            format!(", stride {}{}", array.stride, strides(module, Value { ty: array.element, ..value }))
        }
        Type::Matrix(matrix) => matrix.layout.or(value.matrices).map_or_else(String::new, |layout| {
            format!(", {} {} apart", if layout.is_row_major { "rows" } else { "columns" }, layout.stride)
        }),
        _ => String::new(),
    }
}

/// A Rust type, and its size unless it is a struct.
struct Spelled {
    text: String,
    size: Option<usize>,
}

/// The Rust type with the bytes of `value`, if there is a plain one.
pub(super) fn rust_type(module: &Module, value: Value) -> Option<String> {
    spell(module, value).map(|spelled| spelled.text)
}

/// The Rust type of an element that is `stride` from the next.
pub(super) fn rust_element(module: &Module, element: Value, stride: usize) -> Option<String> {
    match module.get(element.ty) {
        Type::Vector(number, len) => strided_vector(*number, *len, stride),
        _ => padded(spell(module, element)?, stride),
    }
}

fn spell(module: &Module, value: Value) -> Option<Spelled> {
    let array = |element: String, len: usize, stride: usize| Spelled {
        text: format!("[{element}; {len}]"),
        size: Some(stride.saturating_mul(len)),
    };
    Some(match module.get(value.ty) {
        Type::Scalar(number) => scalar(*number),
        Type::Vector(number, len) => vector(*number, *len),
        Type::Matrix(matrix) => {
            let layout = matrix.layout.or(value.matrices)?;
            let (count, len) = matrix.vectors(layout);
            array(strided_vector(matrix.number, len, layout.stride)?, count, layout.stride)
        }
        Type::Array(Array { element, len, stride }) => {
            array(rust_element(module, Value { ty: *element, ..value }, *stride)?, len.unwrap_or(0), *stride)
        }
        Type::Struct(ty) => Spelled { text: ty.name.clone()?, size: None },
        Type::Other => return None,
    })
}

fn scalar(number: Number) -> Spelled {
    let is_half = number == Number { kind: NumberKind::Float, bits: 16 };
    Spelled { text: if is_half { "F16".into() } else { number.to_string() }, size: Some(number.bits / 8) }
}

fn vector(number: Number, len: usize) -> Spelled {
    Spelled { text: format!("[{}; {len}]", scalar(number).text), size: Some((number.bits / 8).saturating_mul(len)) }
}

fn strided_vector(number: Number, len: usize, stride: usize) -> Option<String> {
    let widened = vector(number, 4);
    if len == 3 && widened.size == Some(stride) { Some(widened.text) } else { padded(vector(number, len), stride) }
}

fn padded(element: Spelled, stride: usize) -> Option<String> {
    match element.size {
        Some(size) if size != stride => {
            (size.checked_next_multiple_of(16) == Some(stride)).then(|| format!("Padded<{}>", element.text))
        }
        _ => Some(element.text),
    }
}
