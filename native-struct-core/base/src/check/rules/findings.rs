//! What a review of a struct finds, and the list that keeps its fixes.

use super::fix::{Fix, MAX_LISTED};
use crate::model::layout::StructLayout;
use crate::model::layout::rule::ShaderRule;
use crate::text::is_same_text;

/// Choices that hold for every struct of a review, because a struct that is used twice must be fixed in one way.
#[derive(Clone, Copy)]
pub(super) struct Strategy {
    /// End each nested struct with a real member, since a member lies in the padding at the end of one.
    pub(super) fills_tails: bool,
    /// Align nothing more strictly than the shader does, since an alignment keeps a field from its place.
    pub(super) lowers_alignments: bool,
}

impl Strategy {
    pub(super) const PLAIN: Self = Self { fills_tails: false, lowers_alignments: false };
}

/// The result of one review.
pub(super) struct Findings<'a> {
    pub(super) rule: &'static ShaderRule,
    pub(super) strategy: Strategy,
    /// One of the compiler's own offsets or sizes is not the shader's.
    pub(super) differs: bool,
    /// The first field whose Rust bytes reach into the next member, which no padding mends.
    pub(super) overlap: Option<(&'static StructLayout, Fix)>,
    /// Something is aligned too strictly to be moved to its place.
    pub(super) is_blocked_by_alignment: bool,
    fix_count: usize,
    /// Without a list, fixes are only counted.
    list: Option<&'a mut FixList>,
    /// The review is in a struct whose fixes are listed already.
    is_repeat: bool,
}

/// The state of [`Findings`] outside a struct.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    fix_count: usize,
    is_repeat: bool,
}

impl<'a> Findings<'a> {
    #[inline]
    pub(super) const fn new(rule: &'static ShaderRule, strategy: Strategy, list: Option<&'a mut FixList>) -> Self {
        let (differs, is_blocked_by_alignment, is_repeat) = (false, false, false);
        Self { rule, strategy, differs, overlap: None, is_blocked_by_alignment, fix_count: 0, list, is_repeat }
    }

    #[inline]
    pub(super) const fn is_clean(&self) -> bool {
        !self.differs && self.fix_count == 0
    }

    #[inline]
    pub(super) const fn add(&mut self, owner: &'static StructLayout, fix: Fix) {
        if self.is_repeat {
            return;
        }
        self.fix_count += 1;
        if let Some(list) = &mut self.list {
            list.push(owner, fix);
        }
    }

    #[inline]
    pub(super) const fn enter(&mut self, layout: &StructLayout) -> Checkpoint {
        let checkpoint = Checkpoint { fix_count: self.fix_count, is_repeat: self.is_repeat };
        if let Some(list) = &self.list {
            self.is_repeat = self.is_repeat || list.is_cut() || list.covers(layout);
        }
        checkpoint
    }

    #[inline]
    pub(super) const fn leave(&mut self, layout: &'static StructLayout, checkpoint: Checkpoint) {
        self.is_repeat = checkpoint.is_repeat;
        if let Some(list) = &mut self.list
            && self.fix_count > checkpoint.fix_count
            && list.struct_count < MAX_LISTED
        {
            list.structs[list.struct_count] = layout;
            list.struct_count += 1;
        }
    }
}

/// The first [`MAX_LISTED`] fixes, each with the struct that it edits.
pub(super) struct FixList {
    fixes: [(&'static StructLayout, Fix); MAX_LISTED],
    /// It also counts those that did not fit.
    fix_count: usize,
    /// The structs whose fixes are all here.
    structs: [&'static StructLayout; MAX_LISTED],
    struct_count: usize,
}

impl FixList {
    #[inline]
    pub(super) const fn new(root: &'static StructLayout) -> Self {
        Self { fixes: [(root, Fix::Union); MAX_LISTED], fix_count: 0, structs: [root; MAX_LISTED], struct_count: 0 }
    }

    #[inline]
    pub(super) const fn push(&mut self, owner: &'static StructLayout, fix: Fix) {
        if self.fix_count < MAX_LISTED {
            self.fixes[self.fix_count] = (owner, fix);
        }
        self.fix_count += 1;
    }

    #[inline]
    pub(super) const fn get(&self, index: usize) -> Option<(&'static StructLayout, Fix)> {
        if index < self.fix_count && index < MAX_LISTED { Some(self.fixes[index]) } else { None }
    }

    #[inline]
    pub(super) const fn is_cut(&self) -> bool {
        self.fix_count > MAX_LISTED
    }

    #[inline]
    const fn covers(&self, layout: &StructLayout) -> bool {
        let mut index = 0;
        while index < self.struct_count && !self.structs[index].is_like(layout) {
            index += 1;
        }
        index < self.struct_count
    }
}

impl StructLayout {
    /// A constant cannot compare addresses, so structs are told apart by their names and numbers.
    #[inline]
    pub(crate) const fn is_like(&self, other: &Self) -> bool {
        if self.size != other.size || !is_same_text(self.name, other.name) {
            return false;
        }
        let (mut ours, mut theirs) = (self.fields, other.fields);
        while let ([our, our_rest @ ..], [their, their_rest @ ..]) = (ours, theirs)
            && our.offset == their.offset
            && our.ty.size == their.ty.size
            && is_same_text(our.name, their.name)
        {
            (ours, theirs) = (our_rest, their_rest);
        }
        ours.is_empty() && theirs.is_empty()
    }
}
