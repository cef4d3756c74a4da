//! Asks what an array is to the other side, where its type does not say and the answer would move bytes.
//!
//! The struct is placed twice: with each such field as an array, and with each as a vector or a matrix. Any other
//! choice lies between those two.

use crate::model::layout::rule::{Language, ShaderRule};
use crate::model::layout::{FieldLayout, Role, Scalar, ShaderHint, Shape, StructLayout, TypeKind, TypeLayout};
use crate::model::placement::by_rule::{Cursor, Footprint, usable_hint};
use crate::text::{Message, has_line};

/// Panics with a question for each such field, unless a shader answers them.
#[inline]
#[track_caller]
pub(super) const fn check_readings(layout: &'static StructLayout, rule: &ShaderRule) {
    if layout.has_shader {
        return;
    }
    let mut readings = Readings { rule, differ: false, questions: None };
    let both = readings.of_struct(layout);
    if readings.differ || rule.stride(both.0, false) != rule.stride(both.1, false) {
        let mut message = Message::new();
        message.text("The types of `").text(layout.name).text("` do not say where ").text(rule.name);
        message.text(" puts its bytes. To fix it:");
        Readings { rule, differ: false, questions: Some(&mut message) }.of_struct(layout);
        message.panic()
    }
}

struct Readings<'a> {
    rule: &'a ShaderRule,
    /// A number has two offsets.
    differ: bool,
    questions: Option<&'a mut Message>,
}

/// Where a type stands.
#[derive(Clone, Copy)]
struct Site {
    owner: &'static StructLayout,
    field: &'static FieldLayout,
    /// How many of the field's arrays lie around it.
    level: usize,
}

impl Readings<'_> {
    #[inline]
    const fn of_struct(&mut self, layout: &'static StructLayout) -> (Footprint, Footprint) {
        let (mut first, mut second, mut rest) = (Cursor::new(self.rule), Cursor::new(self.rule), layout.fields);
        while let [field, tail @ ..] = rest {
            if field.is_shader_member() {
                let both = self.of_type(Site { owner: layout, field, level: 0 }, field.ty);
                self.differ |= first.place(both.0).offset != second.place(both.1).offset;
            }
            rest = tail;
        }
        (first.finish(), second.finish())
    }

    #[inline]
    const fn of_type(&mut self, site: Site, ty: &TypeLayout) -> (Footprint, Footprint) {
        let (rule, hint) = (self.rule, usable_hint(site.field));
        if let (None, Some(other), TypeKind::Array { element, .. }) = (hint, other_reading(rule, site, ty), ty.kind) {
            let both = (rule.footprint(ty, Some(ShaderHint::Array)), rule.footprint(ty, Some(other)));
            let number = rule.footprint(element, None);
            self.differ |= rule.stride(number, false) != number.size;
            if let Some(message) = &mut self.questions {
                let mut line = Message::<1024>::empty();
                line.text("\n- ").member(site.owner.name, site.field.name).text(" may be an array or ");
                line.text(if matches!(other, ShaderHint::Matrix) { "a matrix" } else { "a vector" });
                line.text(": mark it ").text(ShaderHint::Array.attribute()).text(" or ").text(other.attribute());
                // A struct that is used twice is asked about once.
                if !has_line(message.as_str(), line.as_str()) {
                    message.text(line.as_str());
                }
            }
            return both;
        }
        match Shape::of(ty, hint) {
            Shape::Struct(layout) => self.of_struct(layout),
            Shape::Padded(inner) => self.of_type(site, inner),
            Shape::Array { element, len, is_matrix: false } => {
                let both = self.of_type(Site { level: site.level + 1, ..site }, element);
                self.differ |= len != 1 && rule.stride(both.0, false) != rule.stride(both.1, false);
                (rule.array(both.0, len, false), rule.array(both.1, len, false))
            }
            Shape::Scalar | Shape::Vector { .. } | Shape::Array { .. } | Shape::Foreign => {
                let footprint = rule.footprint(ty, hint);
                (footprint, footprint)
            }
        }
    }
}

/// What `ty` may be, if not an array.
#[inline]
const fn other_reading(rule: &ShaderRule, site: Site, ty: &TypeLayout) -> Option<ShaderHint> {
    let has_named_length = matches!(site.field.named_length_level, Some(level) if level == site.level);
    match (ty.role, Shape::of(ty, None), rule.language) {
        (Role::Plain, Shape::Vector { scalar, .. }, _)
            if has_named_length || matches!(scalar.kind, TypeKind::Scalar(Scalar::Bool)) =>
        {
            Some(ShaderHint::Vector)
        }
        (_, _, Language::Glsl | Language::Wgsl | Language::Hlsl) if ty.is_flat_matrix() => Some(ShaderHint::Matrix),
        (_, _, Language::OpenCl) if ty.is_flat_matrix() => Some(ShaderHint::Vector),
        _ => None,
    }
}
