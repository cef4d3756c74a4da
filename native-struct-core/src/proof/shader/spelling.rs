//! Writes the Rust type that has the shader's bytes, from plain arrays and `Padded`.

use super::fix::Text;
use super::rule::Language;
use crate::layout::{Role, ShaderHint, Shape, TypeLayout, TypeName};

/// How the right type differs from a plain nest of arrays.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    /// A bit for each level of arrays, the outermost lowest: its element goes in `Padded`.
    padded_levels: u64,
    /// The vector of three components is written with four.
    is_widened: bool,
    /// The attribute without which the new type would be read as something else.
    hint: Option<ShaderHint>,
}

impl Spelling {
    pub(super) const PLAIN: Self = Self { padded_levels: 0, is_widened: false, hint: None };

    pub(super) const fn array(self, is_padded: bool) -> Self {
        Self { padded_levels: self.padded_levels << 1 | is_padded as u64, ..self }
    }

    pub(super) const fn array_of_widened(self) -> Self {
        Self { is_widened: true, ..self.array(false) }
    }

    /// An array that looks like a vector.
    pub(super) const fn short_array(self) -> Self {
        Self { hint: Some(ShaderHint::Array), ..self.array(false) }
    }

    pub(super) const fn matrix(self) -> Self {
        Self { hint: Some(ShaderHint::Matrix), ..self }
    }

    /// Writes the type that replaces `ty`, on a field that has `hint`.
    pub(super) const fn write(self, text: &mut Text, ty: &TypeLayout, hint: Option<ShaderHint>, language: &Language) {
        text.text("`");
        self.write_type(text, ty, hint, language);
        text.text("`");
        if let (None, Some(needed)) = (hint, self.hint) {
            text.text(" with ").text(needed.attribute());
        }
        text.text(match (ty.role, ty.size, self.is_widened) {
            (Role::Matrix, 36, true) => ", or to `Mat3A`",
            (Role::Matrix, 48, false) => ", or to `Mat3`",
            (Role::Vector(3), 16, _) => ", or to `Vec3`",
            _ => "",
        });
    }

    const fn write_type(self, text: &mut Text, ty: &TypeLayout, hint: Option<ShaderHint>, language: &Language) {
        match Shape::of(ty, hint) {
            Shape::Scalar => {
                text.text(if let Some((name, _)) = language.substitute(ty) { name } else { name_of(ty) });
            }
            Shape::Vector { scalar, len } => {
                self.write_type(text.text("["), scalar, None, language);
                text.text("; ").number(if self.is_widened { 4 } else { len }).text("]");
            }
            Shape::Array { element, len, .. } => {
                let (open, close) = if self.padded_levels & 1 == 1 { ("[Padded<", ">; ") } else { ("[", "; ") };
                let inner = Self { padded_levels: self.padded_levels >> 1, ..self };
                inner.write_type(text.text(open), element, hint, language);
                text.text(close).number(len).text("]");
            }
            Shape::Padded(inner) => self.write_type(text, inner, hint, language),
            Shape::Struct(_) | Shape::Foreign => {
                text.text(name_of(ty));
            }
        }
    }
}

/// The name of a scalar or a struct. Other names cannot be had at compile time.
pub(super) const fn name_of(ty: &TypeLayout) -> &'static str {
    if let TypeName::Fixed(name) = ty.name { name } else { "_" }
}
