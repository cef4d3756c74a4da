//! The fixes that a walk finds, and the list that collects them.

use super::rule::ShaderRule;
use super::spelling::Spelling;
use super::wording::Line;
use crate::layout::{FieldLayout, ShaderHint, StructLayout, TypeKind, TypeLayout};
use crate::proof::message::Message;

/// More fixes than this would bury the rest of the compiler's output, and exhaust its patience with a constant.
const MAX_LISTED: usize = 200;

pub(super) type Text = Message<{ MAX_LISTED * 256 }>;

/// One edit to a struct.
#[derive(Clone, Copy)]
pub(super) enum Fix {
    Retype {
        field: &'static FieldLayout,
        hint: Option<ShaderHint>,
        flaw: Flaw,
        spelling: Spelling,
    },
    /// Without it, and after the fixes before it, `spot` would be at `reached`.
    Pad {
        spot: Spot,
        reached: usize,
        needed: usize,
        gap: Gap,
    },
    /// Turns the last `bytes` of the struct, now held by the fields `old` or by none, into a member.
    FillTail {
        bytes: usize,
        old: &'static [FieldLayout],
    },
    /// It is not certain where a field was aligned as strictly as the `repr`, which hides the `repr`.
    RemoveAlign {
        needed: usize,
        is_certain: bool,
    },
    RemoveHint {
        field: &'static FieldLayout,
        hint: ShaderHint,
    },
    Union,
}

/// Why a field needs another type.
#[derive(Clone, Copy)]
pub(super) enum Flaw {
    Scalar(&'static TypeLayout),
    Foreign(&'static TypeLayout),
    Stride { actual: usize, needed: usize, may_be_matrix: bool },
    Size { actual: usize, needed: usize },
    Alignment { actual: usize, needed: usize },
}

/// Where padding goes.
#[derive(Clone, Copy)]
pub(super) enum Spot {
    Before { field: &'static FieldLayout, needs_attribute: bool },
    End,
}

/// The padding that a spot needs.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    /// The padding fields and markers that are there now.
    pub(super) old: &'static [FieldLayout],
    pub(super) bytes: usize,
    /// The number in the name of a new field.
    pub(super) ordinal: usize,
}

impl Gap {
    pub(super) const fn adds_field(&self) -> bool {
        next_padding(self.old).is_none()
    }
}

/// Receives the fixes of a walk.
pub(super) struct Fixes<'a> {
    pub(super) rule: &'static ShaderRule,
    count: usize,
    listing: Option<&'a mut Listing>,
    /// The walk is in a struct whose fixes are listed already.
    is_repeat: bool,
}

/// The state of [`Fixes`] outside a struct.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    count: usize,
    is_repeat: bool,
}

impl<'a> Fixes<'a> {
    pub(super) const fn silent(rule: &'static ShaderRule) -> Self {
        Self { rule, count: 0, listing: None, is_repeat: false }
    }

    pub(super) const fn listed(rule: &'static ShaderRule, listing: &'a mut Listing) -> Self {
        Self { listing: Some(listing), ..Self::silent(rule) }
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) const fn add(&mut self, owner: &StructLayout, fix: Fix) {
        if self.is_repeat {
            return;
        }
        self.count += 1;
        if let Some(listing) = &mut self.listing {
            if self.count <= MAX_LISTED {
                Line { text: listing.text.text("\n- "), owner, rule: self.rule }.write(fix);
            } else if self.count == MAX_LISTED + 1 {
                listing.text.text("\n- and more, which will be listed once these are applied");
            }
        }
    }

    pub(super) const fn enter(&mut self, layout: &StructLayout) -> Scope {
        let scope = Scope { count: self.count, is_repeat: self.is_repeat };
        if let Some(listing) = &self.listing {
            self.is_repeat = self.is_repeat || self.count > MAX_LISTED || listing.has(layout);
        }
        scope
    }

    pub(super) const fn leave(&mut self, layout: &'static StructLayout, scope: Scope) {
        self.is_repeat = scope.is_repeat;
        if let Some(listing) = &mut self.listing
            && self.count > scope.count
            && listing.struct_count < MAX_LISTED
        {
            listing.structs[listing.struct_count] = layout;
            listing.struct_count += 1;
        }
    }
}

/// The error, and the structs whose fixes it holds.
pub(super) struct Listing {
    text: Text,
    structs: [&'static StructLayout; MAX_LISTED],
    struct_count: usize,
}

impl Listing {
    pub(super) const fn new(root: &'static StructLayout, rule: &ShaderRule) -> Self {
        let mut text = Text::empty();
        text.text("`").text(root.name).text("` does not have the ").text(rule.name).text(" layout. To fix it:");
        Self { text, structs: [root; MAX_LISTED], struct_count: 0 }
    }

    const fn has(&self, layout: &StructLayout) -> bool {
        let mut index = 0;
        while index < self.struct_count && !is_same_struct(self.structs[index], layout) {
            index += 1;
        }
        index < self.struct_count
    }

    #[track_caller]
    pub(super) const fn panic(&mut self, has_short_array: bool) -> ! {
        if has_short_array {
            self.text.text("\nAn array of 2 to 4 numbers counts as a vector. ");
            self.text.text("If the shader has an array there, first mark the field `#[native(array)]`.");
        }
        self.text.panic()
    }
}

/// A constant cannot compare addresses, so structs are told apart by their names and numbers.
const fn is_same_struct(a: &StructLayout, b: &StructLayout) -> bool {
    if a.size != b.size || !is_same_text(a.name, b.name) {
        return false;
    }
    let (mut a, mut b) = (a.fields, b.fields);
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b)
        && x.offset == y.offset
        && x.ty.size == y.ty.size
        && is_same_text(x.name, y.name)
    {
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty() && b.is_empty()
}

const fn is_same_text(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b)
        && *x == *y
    {
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty() && b.is_empty()
}

/// The first of `fields` that is not a marker, and those after it.
pub(super) const fn next_padding(
    mut fields: &'static [FieldLayout],
) -> Option<(&'static FieldLayout, &'static [FieldLayout])> {
    while let [FieldLayout { ty: TypeLayout { kind: TypeKind::Marker, .. }, .. }, rest @ ..] = fields {
        fields = rest;
    }
    fields.split_first()
}
