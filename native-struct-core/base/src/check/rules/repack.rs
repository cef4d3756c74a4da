//! Where `repr(C)` puts each field once the fixes so far are applied, and what it takes to move it to its place.

use super::findings::Findings;
use super::fix::{Fix, Flaw, Gap, PadTarget};
use crate::model::layout::rule::{Aggregates, SLOT};
use crate::model::layout::{FieldLayout, StructLayout};
use crate::model::placement::PlacedField;
use crate::model::placement::extent::{Extent, max, min, round_up};

/// A field's Rust type, after the fixes to any struct within it.
///
/// A fix may raise a Rust alignment, though never above the shader's. The alignments here do not count on that, as
/// the struct may be packed.
#[derive(Clone, Copy)]
pub(super) struct RustType {
    /// As it is written.
    pub(super) written: Extent,
    /// As a fix would write it, from plain arrays and `Padded`.
    pub(super) respelled: Extent,
    /// The size of what its innermost arrays hold.
    pub(super) leaf_size: usize,
    /// Why it cannot stay as it is written, wherever it lies.
    pub(super) flaw: Option<Flaw>,
}

impl RustType {
    #[inline]
    pub(super) const fn sound(extent: Extent) -> Self {
        Self { written: extent, respelled: extent, leaf_size: extent.size, flaw: None }
    }
}

/// How the shader's struct ends, and so which sizes Rust's may have.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    is_nested: bool,
    align: usize,
    /// One right size, once it is rounded up to the Rust alignment.
    least_size: usize,
    /// The other right size, which has the padding that the shader puts at the end.
    padded_size: usize,
    /// So many bytes at the end are to become a member.
    tail: usize,
}

impl Ending {
    /// `end` is that of the last member.
    #[inline]
    pub(super) const fn new(findings: &Findings<'_>, end: usize, align: usize, is_nested: bool) -> Self {
        let size = round_up(end, align);
        let (least_size, padded_size) = match findings.rule.aggregates {
            Aggregates::Constrained => (size, round_up(size, SLOT)),
            Aggregates::Registers if is_nested => (end, size),
            Aggregates::Natural | Aggregates::Tight | Aggregates::RoundedUp | Aggregates::Registers => (size, size),
        };
        let tail = if is_nested && findings.strategy.fills_tails { size - end } else { 0 };
        Self { is_nested, align, least_size, padded_size, tail }
    }

    /// For a struct that may come to be aligned as the shader's is.
    #[inline]
    pub(super) const fn aligned(self) -> Self {
        Self { least_size: round_up(self.least_size, self.align), ..self }
    }

    /// The offset by which the last member must end.
    #[inline]
    pub(super) const fn limit(&self) -> usize {
        self.padded_size - self.tail
    }
}

pub(super) struct Repacker {
    layout: &'static StructLayout,
    /// The `N` of `repr(packed(N))`, where that has an effect.
    packing: usize,
    /// The `N` of `repr(align(N))`, where that has an effect.
    declared_align: Option<usize>,
    /// The strictest alignment that the struct may keep.
    align_limit: usize,
    /// The fields placed so far: how many they are, their end, and their strictest alignment.
    field_count: usize,
    end: usize,
    align: usize,
    /// The number in the name of the next padding field, once one was needed.
    next_ordinal: Option<usize>,
}

impl Repacker {
    #[inline]
    pub(super) const fn new(layout: &'static StructLayout, align_limit: usize) -> Self {
        let (mut rest, mut strictest) = (layout.fields, 1);
        while let [field, tail @ ..] = rest {
            (strictest, rest) = (max(strictest, field.ty.align), tail);
        }
        Self {
            layout,
            packing: if layout.align < strictest { layout.align } else { usize::MAX },
            declared_align: if layout.align > strictest { Some(layout.align) } else { None },
            align_limit,
            field_count: 0,
            end: 0,
            align: 1,
            next_ordinal: None,
        }
    }

    /// Places `member`, which must end by the offset `limit`.
    #[inline]
    pub(super) const fn place(
        &mut self,
        findings: &mut Findings<'_>,
        member: &PlacedField,
        ty: RustType,
        limit: usize,
    ) {
        let PlacedField { field, offset, placed, needs_attribute, .. } = *member;
        let rust = match self.flaw(findings, member, ty, limit) {
            Some(flaw) => {
                findings.add(self.layout, Fix::Retype { field, placed, flaw, leaf_size: ty.leaf_size });
                ty.respelled
            }
            None => ty.written,
        };
        findings.differs |= field.offset != offset;
        if offset + rust.size > limit && findings.overlap.is_none() {
            findings.overlap = Some((self.layout, Fix::Encode { field, next: limit }));
        }

        let align = min(rust.align, self.packing);
        let padding = self.padding_before(member.index);
        self.move_to(findings, offset, align, &padding, PadTarget::Field { field, needs_attribute });
        (self.field_count, self.end, self.align) = (member.index + 1, offset + rust.size, max(self.align, align));
    }

    /// Why the member cannot keep its type where it lies.
    #[inline]
    const fn flaw(&self, findings: &Findings<'_>, member: &PlacedField, ty: RustType, limit: usize) -> Option<Flaw> {
        let (written, placed) = (ty.written, member.placed);
        if ty.flaw.is_some() {
            return ty.flaw;
        }
        if member.offset + written.size > limit && ty.respelled.size < written.size {
            return Some(Flaw::Size { actual: written.size, needed: placed.size() });
        }
        if findings.strategy.lowers_alignments {
            let needed = findings.rule.footprint(placed.ty, placed.hint).align;
            if min(written.align, self.packing) > needed {
                return Some(Flaw::Alignment { actual: written.align, needed });
            }
        }
        None
    }

    /// Ends the struct, and returns its size and alignment.
    #[inline]
    pub(super) const fn finish(&mut self, findings: &mut Findings<'_>, ending: Ending) -> Extent {
        let layout = self.layout;
        if let Some(declared) = self.declared_align
            && declared <= self.align_limit
        {
            self.align = max(self.align, declared);
        }
        let padding = self.padding_before(layout.fields.len());
        let align = max(self.align, if padding.align <= self.align_limit { padding.align } else { 1 });
        let least_size = round_up(ending.least_size, min(align, ending.align));
        let is_padded = self.end > least_size || round_up(padding.end, align) == ending.padded_size;
        let size = if is_padded { ending.padded_size } else { least_size };
        findings.differs |= layout.size != size;

        if ending.tail > 0 {
            findings.is_blocked_by_alignment |= !size.is_multiple_of(self.align);
            findings.add(layout, Fix::FillTail { bytes: ending.tail, old: padding.fields });
        } else {
            self.move_to(findings, size, align, &padding, PadTarget::End);
        }
        let is_over_aligned = ending.is_nested && layout.align > ending.align;
        let may_be_declared = layout.has_repr_align || self.declared_align.is_some();
        if may_be_declared && self.align < layout.align && (is_over_aligned || !size.is_multiple_of(layout.align)) {
            let needed = if layout.align > ending.align { ending.align } else { self.align };
            findings.add(layout, Fix::RemoveAlign { needed, is_certain: self.declared_align.is_some() });
        }
        Extent { size, align: self.align }
    }

    /// What lies between the fields placed so far and the one at `index`.
    #[inline]
    const fn padding_before(&self, index: usize) -> Padding {
        let mut padding = Padding { fields: &[], end: self.end, align: 1 };
        if self.field_count < index {
            padding.fields = self.layout.fields.split_at(index).0.split_at(self.field_count).1;
        }
        let mut rest = padding.fields;
        while let [field, tail @ ..] = rest {
            let align = min(field.ty.align, self.packing);
            padding.end = round_up(padding.end, align) + field.ty.size;
            padding.align = max(padding.align, align);
            rest = tail;
        }
        padding
    }

    /// Has `target`, whose alignment is `align`, start at `offset`.
    #[inline]
    const fn move_to(
        &mut self,
        findings: &mut Findings<'_>,
        offset: usize,
        align: usize,
        padding: &Padding,
        target: PadTarget,
    ) {
        findings.is_blocked_by_alignment |= !offset.is_multiple_of(align);
        let reached = round_up(padding.end, align);
        if reached == offset && padding.align <= self.align_limit {
            self.align = max(self.align, padding.align);
            return;
        }
        let ordinal = if let Some(ordinal) = self.next_ordinal { ordinal } else { first_free_ordinal(self.layout) };
        let gap = Gap { old: padding.fields, bytes: offset.saturating_sub(self.end), ordinal };
        self.next_ordinal = Some(ordinal + gap.adds_field() as usize);
        findings.add(self.layout, Fix::Pad { target, reached, needed: offset, gap });
    }
}

/// The padding fields and markers between two members.
struct Padding {
    fields: &'static [FieldLayout],
    end: usize,
    align: usize,
}

/// The lowest `N` from which on no field is named `_padN`.
#[inline]
const fn first_free_ordinal(layout: &StructLayout) -> usize {
    let (mut rest, mut free) = (layout.fields, 0);
    while let [field, tail @ ..] = rest {
        if let [b'_', b'p', b'a', b'd', digits @ ..] = field.name.as_bytes()
            && let Ok(ordinal) = u16::from_str_radix(field.name.split_at(field.name.len() - digits.len()).1, 10)
            && ordinal as usize >= free
        {
            free = ordinal as usize + 1;
        }
        rest = tail;
    }
    free
}
