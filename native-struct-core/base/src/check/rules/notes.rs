//! What an error adds where a struct has a second reading, under which its fixes would be wrong.

use super::fix::Text;
use crate::check::spelling::number_name;
use crate::model::layout::rule::{Aggregates, Language, ShaderRule};
use crate::model::layout::{FieldLayout, Role, Scalar, ShaderHint, Shape, StructLayout, TypeKind, TypeLayout};
use crate::model::placement::by_rule::usable_hint;
use crate::text::Message;

const MAX_QUESTIONS: usize = 8;

/// Asks, of each flat array of numbers, whether it is really a matrix or a vector. Returns whether it asked anything.
#[inline]
pub(super) const fn write_questions(text: &mut Text, layout: &'static StructLayout, rule: &ShaderRule) -> bool {
    let survey = Survey::of(layout, rule);
    let mut index = 0;
    while index < MAX_QUESTIONS
        && let Some(flat) = survey.flat_arrays[index]
    {
        flat.write_question(text);
        index += 1;
    }
    index > 0
}

#[inline]
pub(super) const fn write_notes(text: &mut Text, layout: &'static StructLayout, rule: &ShaderRule) {
    write_lacking_types(text, layout, rule);
    if Survey::of(layout, rule).has_short_array {
        text.text("\nAn array of 2 to 4 numbers counts as a vector. ");
        text.text("If the shader has an array there, first mark the field `#[native(array)]`.");
    }
}

/// Says how to keep numbers that WGSL lacks and wgpu has.
pub(crate) const fn write_lacking_types<const N: usize>(
    text: &mut Message<N>,
    layout: &'static StructLayout,
    rule: &ShaderRule,
) {
    if matches!(rule.language, Language::Wgsl) && Survey::of(layout, rule).has_wgpu_number {
        text.text("\nNative wgpu does have `u64`, `i64`, `atomic<u64>`, `f64`, `u16` and `i16`, behind features. ");
        text.text("If the shader uses them, name it with `wgsl(\"…\")` in place of the rule");
        text.text(match rule.aggregates {
            Aggregates::Natural => ", or use `std430`, which has the same offsets.",
            _ => ".",
        });
    }
}

/// What a struct holds, at any depth, that may be read in two ways.
struct Survey {
    flat_arrays: [Option<FlatArray>; MAX_QUESTIONS],
    has_short_array: bool,
    has_wgpu_number: bool,
}

impl Survey {
    #[inline]
    const fn of(layout: &'static StructLayout, rule: &ShaderRule) -> Self {
        let mut survey = Self { flat_arrays: [None; MAX_QUESTIONS], has_short_array: false, has_wgpu_number: false };
        survey.add_struct(layout, rule);
        survey
    }

    #[inline]
    const fn add_struct(&mut self, owner: &'static StructLayout, rule: &ShaderRule) {
        let mut rest = owner.fields;
        while let [field, tail @ ..] = rest {
            if field.is_shader_member() {
                self.add_type(field.ty, owner, field, rule);
            }
            rest = tail;
        }
    }

    #[inline]
    const fn add_type(
        &mut self,
        ty: &'static TypeLayout,
        owner: &'static StructLayout,
        field: &'static FieldLayout,
        rule: &ShaderRule,
    ) {
        let hint = usable_hint(field);
        match Shape::of(ty, hint) {
            Shape::Scalar => {
                self.has_wgpu_number |= matches!(
                    (ty.kind, ty.size),
                    (TypeKind::Scalar(Scalar::Signed | Scalar::Unsigned), 2 | 8) | (TypeKind::Scalar(Scalar::Float), 8)
                );
            }
            Shape::Vector { scalar, .. } => {
                self.has_short_array |= matches!((ty.role, hint), (Role::Plain, None));
                self.add_type(scalar, owner, field, rule);
            }
            Shape::Array { element, len, .. } => {
                if let (TypeKind::Scalar(kind), None) = (element.kind, hint)
                    && let Some(reading) = Reading::of(kind, len, rule)
                {
                    self.add_flat(FlatArray { owner, field, number: number_name(kind, element.size), len, reading });
                }
                self.add_type(element, owner, field, rule);
            }
            Shape::Padded(inner) => self.add_type(inner, owner, field, rule),
            Shape::Struct(layout) => self.add_struct(layout, rule),
            Shape::Foreign => {}
        }
    }

    #[inline]
    const fn add_flat(&mut self, flat: FlatArray) {
        let mut index = 0;
        while index < MAX_QUESTIONS {
            match self.flat_arrays[index] {
                Some(known) if known.field.offset == flat.field.offset && known.owner.is_like(flat.owner) => return,
                Some(_) => index += 1,
                None => return self.flat_arrays[index] = Some(flat),
            }
        }
    }
}

/// An array of numbers that the rules take for just that.
#[derive(Clone, Copy)]
struct FlatArray {
    owner: &'static StructLayout,
    field: &'static FieldLayout,
    number: &'static str,
    len: usize,
    reading: Reading,
}

/// What else a flat array may be.
#[derive(Clone, Copy)]
enum Reading {
    Vector,
    Matrix { rows: usize },
    ArrayOfVectors,
}

impl Reading {
    #[inline]
    const fn of(kind: Scalar, len: usize, rule: &ShaderRule) -> Option<Self> {
        let has_matrices = !matches!(rule.language, Language::OpenCl | Language::Cuda);
        match (kind, len) {
            (_, 8 | 16) if rule.language.has_vector(len) => Some(Self::Vector),
            (Scalar::Float, 8 | 12 | 16) if has_matrices => Some(Self::Matrix { rows: 4 }),
            (Scalar::Float, 9) if has_matrices => Some(Self::Matrix { rows: 3 }),
            (Scalar::Float, 6) if has_matrices => Some(Self::Matrix { rows: 2 }),
            (_, 8..) if len.is_multiple_of(4) => Some(Self::ArrayOfVectors),
            _ => None,
        }
    }
}

impl FlatArray {
    #[inline]
    const fn write_question(&self, text: &mut Text) {
        text.text("\nIs the `[").text(self.number).text("; ").number(self.len).text("]` in ");
        text.member(self.owner.name, self.field.name);
        let (what, rows) = match self.reading {
            Reading::Vector => {
                text.text(" a vector? Then first mark it ").text(ShaderHint::Vector.attribute()).text(".");
                return;
            }
            Reading::Matrix { rows } => (" a matrix? Then first write it as its columns, such as `[[", rows),
            Reading::ArrayOfVectors => (" an array of vectors? Then first write it as one, such as `[[", 4),
        };
        text.text(what).text(self.number).text("; ").number(rows).text("]; ").number(self.len / rows).text("]`");
        if matches!(self.reading, Reading::Matrix { .. }) {
            text.text(" with ").text(ShaderHint::Matrix.attribute());
        }
        text.text(".");
    }
}
