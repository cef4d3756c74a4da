//! The shader's side of the walk: the size, alignment and offsets that a rule gives each type.

use super::fix::{Fix, Fixes, Flaw};
use super::place::{Member, Placer};
use super::rule::{Aggregates, Extent, SLOT, max, min, round_up};
use super::spelling::Spelling;
use crate::layout::{FieldLayout, Role, ShaderHint, Shape, StructLayout, TypeLayout};

/// Fixes that reach into every struct of the walk, because a struct that is used twice must be fixed in one way.
#[derive(Clone, Copy)]
pub(super) struct Remedies {
    /// End each nested struct with a real member, since a member lies in the padding at the end of one.
    pub(super) fill_tails: bool,
    /// Align nothing more strictly than the shader does, since an alignment keeps a field from its place.
    pub(super) lower_alignments: bool,
}

impl Remedies {
    pub(super) const NONE: Self = Self { fill_tails: false, lower_alignments: false };
}

/// A type on both sides. The Rust numbers are those after the fixes to any struct within it.
///
/// A fix may raise a Rust alignment, though never above the shader's. The alignments here do not count on that, as
/// the struct may be packed.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub(super) shader: Extent,
    /// The Rust type as it is written.
    pub(super) written: Extent,
    /// The Rust type as `spelling` would write it.
    pub(super) respelled: Extent,
    pub(super) spelling: Spelling,
    /// Why the type cannot stay as it is written, wherever it lies.
    pub(super) flaw: Option<Flaw>,
    class: Class,
}

#[derive(Clone, Copy)]
enum Class {
    Scalar,
    Vector { len: usize },
    Matrix,
    Array,
    Struct,
}

impl Measure {
    const fn new(class: Class, shader: Extent, rust: Extent) -> Self {
        Self { shader, written: rust, respelled: rust, spelling: Spelling::PLAIN, flaw: None, class }
    }
}

pub(super) struct Walk<'a> {
    pub(super) fixes: Fixes<'a>,
    pub(super) remedies: Remedies,
    /// The remedies without which this walk's fixes fall short.
    pub(super) needs: Remedies,
    /// One of the compiler's own offsets or sizes is not the shader's.
    pub(super) differs: bool,
    /// A Rust array was read as a vector.
    pub(super) has_short_array: bool,
}

impl<'a> Walk<'a> {
    const fn new(remedies: Remedies, fixes: Fixes<'a>) -> Self {
        Self { fixes, remedies, needs: Remedies::NONE, differs: false, has_short_array: false }
    }

    pub(super) const fn over(layout: &'static StructLayout, remedies: Remedies, fixes: Fixes<'a>) -> Self {
        let mut walk = Self::new(remedies, fixes);
        if layout.is_union {
            walk.fixes.add(layout, Fix::Union);
        } else {
            walk.measure_struct(layout, false);
        }
        walk
    }

    const fn measure(&mut self, ty: &'static TypeLayout, hint: Option<ShaderHint>) -> Measure {
        let written = Extent { size: ty.size, align: ty.align };
        match Shape::of(ty, hint) {
            Shape::Scalar => match self.fixes.rule.language.substitute(ty) {
                None => Measure::new(Class::Scalar, Extent { size: ty.size, align: ty.size }, written),
                Some((_, size)) => Measure {
                    respelled: Extent { size, align: min(ty.align, size) },
                    flaw: Some(Flaw::Scalar(ty)),
                    ..Measure::new(Class::Scalar, Extent { size, align: size }, written)
                },
            },
            Shape::Vector { scalar, len } => {
                self.has_short_array |= matches!((ty.role, hint), (Role::Plain, None));
                let scalar = self.measure(scalar, None);
                Measure {
                    shader: self.fixes.rule.vectors.extent(scalar.shader.size, len),
                    written,
                    respelled: Extent { size: scalar.respelled.size * len, ..scalar.respelled },
                    class: Class::Vector { len },
                    ..scalar
                }
            }
            Shape::Array { element, len, is_matrix } => {
                let inner = self.measure(element, hint);
                let mut array = self.array_of(&inner, len, is_matrix);
                // A matrix type may be aligned more strictly than its columns.
                if ty.align > element.align {
                    array.written.align = ty.align;
                }
                array
            }
            Shape::Padded(inner) => {
                let inner = self.measure(inner, hint);
                let align = max(inner.written.align, SLOT);
                Measure { written: Extent { size: round_up(inner.written.size, align), align }, ..inner }
            }
            Shape::Struct(layout) => self.measure_struct(layout, true),
            Shape::Foreign => {
                Measure { flaw: Some(Flaw::Foreign(ty)), ..Measure::new(Class::Struct, written, written) }
            }
        }
    }

    const fn array_of(&self, element: &Measure, len: usize, is_matrix: bool) -> Measure {
        let aggregates = self.fixes.rule.aggregates;
        let natural = element.shader;
        let align = match aggregates {
            Aggregates::RoundedUp => max(natural.align, SLOT),
            Aggregates::Constrained if !is_matrix && !round_up(natural.size, natural.align).is_multiple_of(SLOT) => {
                SLOT
            }
            _ => natural.align,
        };
        let stride = round_up(natural.size, align);
        let size = match aggregates {
            Aggregates::Tight if len > 0 => stride * (len - 1) + natural.size,
            _ => stride * len,
        };

        let element_size = element.respelled.size;
        let spelling = match element.class {
            Class::Vector { len: 3 } if element_size / 3 * 4 == stride => element.spelling.array_of_widened(),
            Class::Scalar if element_size == stride && matches!(len, 2..=4) => element.spelling.short_array(),
            _ => element.spelling.array(element_size < stride),
        };
        let flaw = match element.flaw {
            None if element.written.size != stride => Some(Flaw::Stride {
                actual: element.written.size,
                needed: stride,
                may_be_matrix: matches!(
                    (aggregates, element.class, len, is_matrix),
                    (Aggregates::Constrained, Class::Vector { len: 2 }, 2..=4, false)
                ),
            }),
            flaw => flaw,
        };
        Measure {
            shader: Extent { size, align },
            written: Extent { size: element.written.size * len, ..element.written },
            respelled: Extent { size: stride * len, ..element.respelled },
            spelling: if is_matrix { spelling.matrix() } else { spelling },
            flaw,
            class: if is_matrix { Class::Matrix } else { Class::Array },
        }
    }

    const fn measure_struct(&mut self, layout: &'static StructLayout, is_nested: bool) -> Measure {
        let scope = self.fixes.enter(layout);
        let aggregates = self.fixes.rule.aggregates;
        let mut placer = Placer::new(layout, is_nested, self.align_limit(layout));
        let (mut end, mut align) = (0, if matches!(aggregates, Aggregates::RoundedUp) { SLOT } else { 1 });
        // A member is placed one step late, since its fix depends on the room that the next one leaves it.
        let mut previous: Option<Member> = None;
        let (mut index, mut gap_start, count) = (0, 0, layout.fields.len());
        while index < count {
            let field = &layout.fields[index];
            index += 1;
            if !field.is_shader_member() {
                continue;
            }
            let hint = self.usable_hint(layout, field);
            let measure = self.measure(field.ty, hint);
            let natural_offset = round_up(end, measure.shader.align);
            let needs_attribute = matches!(aggregates, Aggregates::Constrained)
                && !natural_offset.is_multiple_of(SLOT)
                && (matches!(measure.class, Class::Array | Class::Struct)
                    || matches!(previous, Some(Member { measure: Measure { class: Class::Struct, .. }, .. })));
            let member_align = if needs_attribute { SLOT } else { measure.shader.align };
            let offset = round_up(end, member_align);
            if let Some(previous) = &previous {
                placer.member(self, previous, offset);
            }
            previous = Some(Member { field, hint, gap: gap_start..index - 1, measure, offset, needs_attribute });
            (end, align, gap_start) = (offset + measure.shader.size, max(align, member_align), index);
        }

        let size = round_up(end, align);
        let tail = if is_nested && self.remedies.fill_tails { size - end } else { 0 };
        let roomiest = if matches!(aggregates, Aggregates::Constrained) { round_up(size, SLOT) } else { size };
        if let Some(last) = &previous {
            placer.member(self, last, roomiest - tail);
        }
        let rust = placer.finish(self, gap_start..count, Extent { size, align }, roomiest, tail);
        self.fixes.leave(layout, scope);
        let size = if matches!(aggregates, Aggregates::Tight) { end + tail } else { size };
        Measure::new(Class::Struct, Extent { size, align }, rust)
    }

    /// The strictest alignment that `layout` may keep.
    const fn align_limit(&self, layout: &'static StructLayout) -> usize {
        if !self.remedies.lower_alignments {
            return usize::MAX;
        }
        let remedies = Remedies { lower_alignments: false, ..self.remedies };
        Walk::new(remedies, Fixes::silent(self.fixes.rule)).measure_struct(layout, false).shader.align
    }

    const fn usable_hint(&mut self, layout: &StructLayout, field: &'static FieldLayout) -> Option<ShaderHint> {
        match field.hint {
            Some(hint) if !hint.fits(field.ty) => {
                self.fixes.add(layout, Fix::RemoveHint { field, hint });
                None
            }
            hint => hint,
        }
    }
}
