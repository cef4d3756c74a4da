//! Rust's side of the walk: where `repr(C)` puts each field once the fixes so far are applied, and what it takes to
//! move it to the shader's offset.

use core::ops::Range;

use super::fix::{Fix, Flaw, Gap, Spot};
use super::measure::{Measure, Walk};
use super::rule::{Extent, max, min, round_up};
use crate::layout::{FieldLayout, ShaderHint, StructLayout};

/// A field that the shader declares.
pub(super) struct Member {
    pub(super) field: &'static FieldLayout,
    pub(super) hint: Option<ShaderHint>,
    /// The padding fields and markers just before it.
    pub(super) gap: Range<usize>,
    pub(super) measure: Measure,
    /// Where the shader reads it.
    pub(super) offset: usize,
    /// WGSL needs `@align(16)` to put it there.
    pub(super) needs_attribute: bool,
}

pub(super) struct Placer {
    layout: &'static StructLayout,
    is_nested: bool,
    /// The `N` of `repr(packed(N))`, where that has an effect.
    packing: usize,
    /// The `N` of `repr(align(N))`, where that has an effect.
    declared_align: Option<usize>,
    align_limit: usize,
    /// The end of the fields placed so far, and their strictest alignment.
    end: usize,
    align: usize,
    /// The number in the name of the next padding field, once one was needed.
    next_ordinal: Option<usize>,
}

impl Placer {
    pub(super) const fn new(layout: &'static StructLayout, is_nested: bool, align_limit: usize) -> Self {
        let (mut rest, mut strictest) = (layout.fields, 1);
        while let [field, tail @ ..] = rest {
            if field.ty.align > strictest {
                strictest = field.ty.align;
            }
            rest = tail;
        }
        Self {
            layout,
            is_nested,
            packing: if layout.align < strictest { layout.align } else { usize::MAX },
            declared_align: if layout.align > strictest { Some(layout.align) } else { None },
            align_limit,
            end: 0,
            align: 1,
            next_ordinal: None,
        }
    }

    /// Places `member`, which must end by the offset `limit`.
    pub(super) const fn member(&mut self, walk: &mut Walk<'_>, member: &Member, limit: usize) {
        let Member { field, hint, offset, measure: Measure { shader, written, respelled, spelling, flaw, .. }, .. } =
            *member;
        let is_over_aligned = walk.remedies.lower_alignments && min(written.align, self.packing) > shader.align;
        let flaw = match flaw {
            None if offset + written.size > limit && respelled.size < written.size => {
                Some(Flaw::Size { actual: written.size, needed: shader.size })
            }
            None if is_over_aligned => Some(Flaw::Alignment { actual: written.align, needed: shader.align }),
            flaw => flaw,
        };
        let rust = if let Some(flaw) = flaw {
            walk.fixes.add(self.layout, Fix::Retype { field, hint, flaw, spelling });
            respelled
        } else {
            written
        };

        let align = min(rust.align, self.packing);
        walk.differs |= field.offset != offset;
        walk.needs.fill_tails |= offset + rust.size > limit;
        let padding = self.padding(&member.gap);
        let spot = Spot::Before { field, needs_attribute: member.needs_attribute };
        self.move_to(walk, offset, align, &padding, spot);
        (self.end, self.align) = (offset + rust.size, max(self.align, align));
    }

    /// Ends the struct, whose size may be the shader's or else `roomiest`. `tail` bytes of it are to become a member.
    pub(super) const fn finish(
        &mut self,
        walk: &mut Walk<'_>,
        gap: Range<usize>,
        shader: Extent,
        roomiest: usize,
        tail: usize,
    ) -> Extent {
        let layout = self.layout;
        if let Some(declared) = self.declared_align
            && declared <= self.align_limit
        {
            self.align = max(self.align, declared);
        }
        let padding = self.padding(&gap);
        let align = max(self.align, if padding.align <= self.align_limit { padding.align } else { 1 });
        let is_roomy = self.end > shader.size || round_up(padding.end, align) == roomiest;
        let size = if is_roomy { roomiest } else { shader.size };
        walk.differs |= layout.size != size;

        if tail > 0 {
            walk.needs.lower_alignments |= !size.is_multiple_of(self.align);
            walk.fixes.add(layout, Fix::FillTail { bytes: tail, old: padding.fields });
        } else {
            self.move_to(walk, size, align, &padding, Spot::End);
        }
        let align_matters = self.is_nested || !size.is_multiple_of(layout.align);
        if align_matters && self.align < layout.align && layout.align > shader.align {
            walk.fixes
                .add(layout, Fix::RemoveAlign { needed: shader.align, is_certain: self.declared_align.is_some() });
        }
        Extent { size, align: self.align }
    }

    const fn padding(&self, gap: &Range<usize>) -> Padding {
        let mut padding = Padding { fields: &[], end: self.end, align: 1 };
        if gap.start < gap.end {
            padding.fields = self.layout.fields.split_at(gap.end).0.split_at(gap.start).1;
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

    /// Has the next thing, whose alignment is `align`, start at `offset`.
    const fn move_to(&mut self, walk: &mut Walk<'_>, offset: usize, align: usize, padding: &Padding, spot: Spot) {
        walk.needs.lower_alignments |= !offset.is_multiple_of(align);
        let reached = round_up(padding.end, align);
        if reached == offset && padding.align <= self.align_limit {
            self.align = max(self.align, padding.align);
            return;
        }
        let ordinal = if let Some(ordinal) = self.next_ordinal { ordinal } else { first_free_ordinal(self.layout) };
        let gap = Gap { old: padding.fields, bytes: offset.saturating_sub(self.end), ordinal };
        self.next_ordinal = Some(ordinal + gap.adds_field() as usize);
        walk.fixes.add(self.layout, Fix::Pad { spot, reached, needed: offset, gap });
    }
}

/// The padding fields and markers between two members.
struct Padding {
    fields: &'static [FieldLayout],
    end: usize,
    align: usize,
}

/// The lowest `N` from which on no field is named `_padN`.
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
