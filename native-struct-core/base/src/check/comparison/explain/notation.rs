//! Writes types and names: a shader's in WGSL's notation, and the Rust type that has their bytes.

use crate::check::comparison::mismatch::{FieldOf, MemberOf, PlacedBy};
use crate::check::spelling::Spelling;
use crate::model::layout::{Scalar, TypeLayout, TypeName};
use crate::model::shader::model::{Array, Length, Matrix, Number, Struct, Type};
use crate::model::shader::value::Value;
use crate::text::Message;

/// One sentence under construction.
pub(crate) type Line = Message<2048>;

impl Line {
    pub(super) const fn quoted(&mut self, text: &str) -> &mut Self {
        self.text("`").text(text).text("`")
    }

    pub(super) const fn field(&mut self, subject: FieldOf) -> &mut Self {
        self.member(subject.owner.name, subject.field.name)
    }

    pub(super) const fn label(&mut self, member: MemberOf<'_>) -> &mut Self {
        match member.member.name {
            Some(name) => self.quoted(name),
            None => self.text("member ").number(member.index),
        }
    }

    pub(super) const fn rust_type(&mut self, ty: &TypeLayout) -> &mut Self {
        self.text("`").bare_rust_type(ty).text("`")
    }

    pub(super) const fn bare_rust_type(&mut self, ty: &TypeLayout) -> &mut Self {
        match ty.name {
            TypeName::Fixed(name) | TypeName::Newtype(name) => self.text(name),
            // Only a running program can ask the compiler for it.
            TypeName::Compiler(_) => self.text("_"),
            TypeName::Array(element, len) => self.text("[").bare_rust_type(element).text("; ").number(len).text("]"),
            TypeName::Generic(name, argument) => self.text(name).text("<").bare_rust_type(argument).text(">"),
        }
    }

    pub(super) const fn shader_type(&mut self, value: Value<'_>) -> &mut Self {
        self.text("`").bare_shader_type(value).text("`")
    }

    const fn bare_shader_type(&mut self, value: Value<'_>) -> &mut Self {
        match *value.ty() {
            Type::Scalar(number) => self.shader_number(number),
            Type::Address => self.shader_number(Number::ADDRESS),
            Type::Vector(number, len) => self.text("vec").number(len).text("<").shader_number(number).text(">"),
            Type::Matrix(Matrix { number, columns, rows, .. }) => {
                self.text("mat").number(columns).text("x").number(rows).text("<").shader_number(number).text(">")
            }
            Type::Array(Array { element, len, .. }) => {
                self.text("array<").bare_shader_type(value.part(element));
                match len {
                    Length::Fixed(len) => self.text(", ").number(len).text(">"),
                    Length::Runtime => self.text(">"),
                    Length::Unknown => self.text(", ?>"),
                }
            }
            Type::Struct(Struct { name: Some(name), .. }) => self.text(name),
            Type::Struct(_) => self.text("(unnamed)"),
            Type::Other => self.text("(no layout)"),
        }
    }

    pub(super) const fn shader_number(&mut self, number: Number) -> &mut Self {
        let letter = match number {
            Number::Signed(_) => "i",
            Number::Unsigned(_) => "u",
            Number::Float(_) => "f",
        };
        self.text(letter).number(number.bits())
    }
}

/// The Rust type with the bytes of `value`, if there is one. An encoded struct needs no padding in it.
pub(super) const fn twin<'a>(value: Value<'a>, by: PlacedBy) -> Option<Spelling<'a>> {
    let mut spelling = Spelling::new();
    if spell(value, by, &mut spelling) && spelling.is_possible() { Some(spelling) } else { None }
}

const fn spell<'a>(value: Value<'a>, by: PlacedBy, spelling: &mut Spelling<'a>) -> bool {
    let is_plain = matches!(by, PlacedBy::Rust);
    let (number, vector_len) = match *value.ty() {
        Type::Scalar(number) => (number, None),
        Type::Address => (Number::ADDRESS, None),
        Type::Vector(number, len) => (number, Some(len)),
        Type::Matrix(matrix) => {
            let (count, len) = if is_plain { matrix.vectors() } else { (matrix.columns, matrix.rows) };
            spelling.matrix(count, if is_plain { matrix.stride } else { matrix.number.size().saturating_mul(len) });
            (matrix.number, Some(len))
        }
        Type::Array(Array { len: Length::Unknown, .. }) | Type::Struct(Struct { name: None, .. }) | Type::Other => {
            return false;
        }
        Type::Array(Array { element, len, stride, .. }) => {
            let (element, len) = (value.part(element), if let Length::Fixed(len) = len { len } else { 0 });
            spelling.array(len, if is_plain { stride } else { natural_size(element) });
            return spell(element, by, spelling);
        }
        Type::Struct(Struct { name: Some(name), .. }) => {
            spelling.named(name, None);
            return true;
        }
    };
    if let Some(len) = vector_len {
        spelling.vector(len);
    }
    let scalar = match number {
        Number::Signed(_) => Scalar::Signed,
        Number::Unsigned(_) => Scalar::Unsigned,
        Number::Float(_) => Scalar::Float,
    };
    spelling.number(scalar, number.size());
    true
}

/// The size of a type with nothing between its numbers. That of a struct does not show in a spelling.
const fn natural_size(value: Value<'_>) -> usize {
    match *value.ty() {
        Type::Matrix(Matrix { number, columns, rows, .. }) => {
            number.size().saturating_mul(columns).saturating_mul(rows)
        }
        Type::Array(Array { element, len: Length::Fixed(len), .. }) => {
            natural_size(value.part(element)).saturating_mul(len)
        }
        _ => value.size(),
    }
}
