//! Holds each Rust type beside the place that the rule gives it.

use super::findings::Findings;
use super::fix::{Fix, Flaw};
use super::repack::{Ending, Repacker, RustType};
use crate::model::layout::rule::{Aggregates, SLOT, ShaderRule};
use crate::model::layout::{Shape, StructLayout};
use crate::model::placement::extent::{Extent, max, min, round_up};
use crate::model::placement::scalars::substitute;
use crate::model::placement::{Element, Placed, PlacedFields, Placement};

/// Finds what `layout` needs to follow the rule.
#[inline]
pub(super) const fn review<'a>(layout: &'static StructLayout, mut findings: Findings<'a>) -> Findings<'a> {
    if layout.is_union {
        findings.add(layout, Fix::Union);
        return findings;
    }
    let rule = if findings.strategy.fills_tails { findings.rule.with_filled_tails() } else { findings.rule };
    let mut review = Review { findings, rule, padded_arrays: 0 };
    review.of_struct(layout, Context { is_nested: false, ends_buffer: true });
    review.findings
}

struct Review<'a> {
    findings: Findings<'a>,
    /// What places the members once the strategy is applied.
    rule: &'static ShaderRule,
    /// How many arrays so far may get `Padded` from their fix, which would align the structs around them to 16.
    padded_arrays: usize,
}

/// Where a type is used.
#[derive(Clone, Copy)]
struct Context {
    is_nested: bool,
    /// Nothing follows it, so it may be or end in a run-time array.
    ends_buffer: bool,
}

impl Review<'_> {
    #[inline]
    const fn of_type(&mut self, placed: Placed, ends_buffer: bool) -> RustType {
        let ty = placed.ty;
        let written = Extent { size: ty.size, align: ty.align };
        match placed.shape() {
            Shape::Scalar => match substitute(self.rule.language, ty) {
                None => RustType::sound(written),
                Some(number) => RustType {
                    respelled: Extent { size: number.size, align: min(ty.align, number.size) },
                    flaw: Some(Flaw::Scalar(ty)),
                    ..RustType::sound(written)
                },
            },
            Shape::Vector { scalar, len } => {
                let scalar = self.of_type(Placed { ty: scalar, hint: None, ..placed }, false);
                let flaw = if self.rule.language.has_vector(len) { scalar.flaw } else { Some(Flaw::LongVector(len)) };
                let respelled = Extent { size: scalar.respelled.size * len, ..scalar.respelled };
                RustType { written, respelled, flaw, ..scalar }
            }
            Shape::Array { is_matrix, .. } => match placed.element() {
                Some(element) => self.of_array(placed, element, is_matrix, ends_buffer),
                None => unreachable!(),
            },
            Shape::Padded(inner) => {
                let inner = self.of_type(Placed { ty: inner, ..placed }, ends_buffer);
                let align = max(inner.written.align, SLOT);
                RustType { written: Extent { size: round_up(inner.written.size, align), align }, ..inner }
            }
            Shape::Struct(layout) => RustType::sound(self.of_struct(layout, Context { is_nested: true, ends_buffer })),
            Shape::Foreign => RustType { flaw: Some(Flaw::Foreign(ty)), ..RustType::sound(written) },
        }
    }

    #[inline]
    const fn of_array(&mut self, array: Placed, element: Element, is_matrix: bool, ends_buffer: bool) -> RustType {
        let Element { placed, len, stride } = element;
        let inner = self.of_type(placed, false);
        let flaw = match inner.flaw {
            _ if len == 0 && !(ends_buffer && self.rule.has_runtime_arrays()) => Some(Flaw::EmptyArray),
            None if inner.written.size != stride => {
                let may_be_matrix = matches!(
                    (self.rule.aggregates, placed.unpadded().shape(), len, is_matrix),
                    (Aggregates::Constrained, Shape::Vector { len: 2, .. }, 2..=4, false)
                );
                Some(Flaw::Stride { actual: inner.written.size, needed: stride, may_be_matrix })
            }
            flaw => flaw,
        };
        self.padded_arrays += (flaw.is_some() && inner.respelled.size < stride) as usize;
        // A matrix type may be aligned more strictly than its columns.
        let align = if array.ty.align > placed.ty.align { array.ty.align } else { inner.written.align };
        RustType {
            written: Extent { size: inner.written.size * len, align },
            respelled: Extent { size: stride * len, ..inner.respelled },
            flaw,
            ..inner
        }
    }

    /// Returns the size and alignment that the struct has after its fixes.
    #[inline]
    const fn of_struct(&mut self, layout: &'static StructLayout, context: Context) -> Extent {
        let checkpoint = self.findings.enter(layout);
        let padded_before = self.padded_arrays;
        let placed = self.rule.after_members(layout);
        let ending = Ending::new(&self.findings, placed.end, placed.align, context.is_nested);
        let align_limit = if self.findings.strategy.lowers_alignments { placed.align } else { usize::MAX };
        let mut repacker = Repacker::new(layout, align_limit);

        let mut members = PlacedFields::new(layout, Placement::Rule(self.rule));
        let mut next = members.next();
        while let Some(member) = next {
            next = members.next();
            if let (Some(hint), None) = (member.field.hint, member.placed.hint) {
                self.findings.add(layout, Fix::RemoveHint { field: member.field, hint });
            }
            let rust = self.of_type(member.placed, context.ends_buffer && next.is_none());
            let limit = if let Some(next) = next { next.offset } else { ending.limit() };
            repacker.place(&mut self.findings, &member, rust, limit);
        }

        // No array holds a struct that ends in a run-time array, so nothing depends on its size.
        let rust = if !context.is_nested && layout.runtime_array().is_some() {
            Extent { size: layout.size, align: layout.align }
        } else {
            let ending = if self.padded_arrays > padded_before { ending.aligned() } else { ending };
            repacker.finish(&mut self.findings, ending)
        };
        self.findings.leave(layout, checkpoint);
        rust
    }
}
