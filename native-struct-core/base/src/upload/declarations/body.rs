//! The members of one struct, with the padding that puts each at its offset.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::target::{Line, Spelled, Target};
use crate::model::layout::Scalar;
use crate::model::placement::by_rule::{Class, Cursor, Footprint};
use crate::model::placement::scalars::RustScalar;

/// Without an attribute, a gap takes a member for every few bytes.
const MAX_FILLED_GAP: usize = 4096;

/// How a gap is written.
#[derive(Clone, Copy, Debug)]
pub(super) enum Gaps {
    /// With WGSL's `@size`.
    Attributes,
    Members,
}

/// A type in the shader, with the room that its compiler gives it.
#[derive(Clone)]
pub(super) struct Measured {
    pub(super) ty: Spelled,
    pub(super) footprint: Footprint,
}

pub(super) struct Body {
    target: Target,
    gaps: Gaps,
    pub(super) lines: Vec<Line>,
    /// The types of its padding members.
    pub(super) fillers: Vec<RustScalar>,
    cursor: Cursor<'static>,
    last_offset: usize,
    widest_filler: usize,
}

impl Body {
    /// `align` is the greatest alignment among the members to come.
    #[inline]
    pub(super) fn new(target: Target, gaps: Gaps, align: usize) -> Self {
        let cursor = Cursor::new(target.rule());
        let widest_filler = align.max(cursor.align);
        Self { target, gaps, lines: Vec::new(), fillers: Vec::new(), cursor, last_offset: 0, widest_filler }
    }

    /// Adds a member, or says why it cannot be at `offset`.
    #[inline]
    pub(super) fn push(&mut self, name: &str, member: Measured, offset: usize) -> Result<(), String> {
        let (language, Footprint { align, .. }) = (self.target.name(), member.footprint);
        if offset < self.cursor.end {
            return Err(format!("is at {offset}, but in {language} the member before it ends at {}", self.cursor.end));
        }
        if !offset.is_multiple_of(align) {
            return Err(format!("is at {offset}, but {language} aligns it to {align}"));
        }
        if self.cursor.end.next_multiple_of(align) < offset && !self.pad_to(offset, align) {
            return Err(format!("is at {offset}, after a gap that {language} cannot leave"));
        }
        self.place(name.into(), member);
        Ok(())
    }

    /// The room for the struct, padded so that an array of it has this stride, if that is possible.
    #[inline]
    pub(super) fn finish(&mut self, stride: usize) -> Footprint {
        let natural = self.cursor.finish();
        if self.target.rule().stride(natural, false) < stride && stride.is_multiple_of(natural.align) {
            self.pad_to(stride, natural.align);
        }
        self.cursor.finish()
    }

    #[inline]
    fn place(&mut self, name: String, member: Measured) {
        self.last_offset = self.cursor.place(member.footprint).offset;
        self.lines.push(Line { name, ty: member.ty, attribute: None });
    }

    /// Makes `offset` the next multiple of `align`.
    ///
    /// WGSL's `@align` would do too, but compilers disagree on what it means for the struct's own alignment.
    #[inline]
    fn pad_to(&mut self, offset: usize, align: usize) -> bool {
        let is_short = |body: &Self| body.cursor.end.next_multiple_of(align) < offset;
        // A filler raises the struct's alignment to its own size, which must not move the struct.
        let size = self.widest_filler.min(1 << offset.trailing_zeros().min(2));
        match self.gaps {
            Gaps::Attributes => {
                if self.lines.is_empty() {
                    self.fill(size);
                }
                if let (true, Some(last)) = (is_short(self), self.lines.last_mut()) {
                    last.attribute = Some(format!("@size({})", offset - self.last_offset));
                    self.cursor.end = offset;
                }
            }
            Gaps::Members if offset - self.cursor.end > MAX_FILLED_GAP => return false,
            Gaps::Members => {
                while is_short(self) {
                    let mut sizes = [size, size / 2].into_iter().filter(|size| *size > 0);
                    let fitting = sizes.find(|size| self.cursor.end.next_multiple_of(*size) < offset);
                    self.fill(fitting.unwrap_or(1));
                }
            }
        }
        true
    }

    /// Named by its offset, since padding of one name on both sides must be in one place.
    #[inline]
    fn fill(&mut self, size: usize) {
        // WGSL's only narrow number is `f16`.
        let is_half = matches!(self.target, Target::Wgsl) && size < 4;
        let (kind, size) = if is_half { (Scalar::Float, 2) } else { (Scalar::Unsigned, size) };
        let number = RustScalar { kind, size };
        let footprint = Footprint { size, align: size, class: Class::Scalar };
        let name = format!("_pad_at_{}", self.cursor.end.next_multiple_of(size));
        self.fillers.push(number);
        self.place(name, Measured { ty: self.target.vector(number, 1).into(), footprint });
    }
}
