//! Compares an enum's variant with its constant, and a field with its override. Each has one possible sentence.

use super::notation::Line;
use crate::check::comparison::compare::is_number;
use crate::model::layout::{Scalar, StructLayout, TypeKind};
use crate::model::placement::Placed;
use crate::model::shader::model::Number;

/// `variant` is written as in `Blend::Add`.
pub const fn variant_mismatch(variant: &str, rust: i128, constant: &str, shader: i128) -> Option<Line> {
    if rust == shader {
        return None;
    }
    let mut line = Line::empty();
    line.quoted(variant).text(" is ").wide_number(rust).text(", but the shader's ").quoted(constant).text(" is ");
    line.wide_number(shader).text(": change the value");
    Some(line)
}

/// Compares the field at `index` with the override that `label` names. `number` is `None` for a `bool`.
pub const fn override_mismatch(
    owner: &StructLayout,
    index: usize,
    label: &str,
    number: Option<Number>,
) -> Option<Line> {
    let field = &owner.fields[index];
    let is_bool = matches!(field.ty.kind, TypeKind::Scalar(Scalar::Bool | Scalar::Bool32));
    if match number {
        Some(number) => !is_bool && is_number(Placed::of(field.ty), number),
        None => is_bool,
    } {
        return None;
    }
    let mut line = Line::empty();
    line.member(owner.name, field.name).text(" is ").rust_type(field.ty).text(", but the shader's ").text(label);
    match number {
        Some(Number::Float(16)) => line.text(" is an `f16`: make it an `F16`"),
        Some(number) => line.text(" is `").shader_number(number).text("`: give the field that type"),
        None => line.text(" is `bool`: give the field that type"),
    };
    Some(line)
}
