//! The edits that make a struct follow a rule, as data.

use crate::model::layout::{FieldLayout, ShaderHint, TypeKind, TypeLayout};
use crate::model::placement::Placed;
use crate::text::Message;

/// More fixes than this would bury the rest of the compiler's output, and exhaust its patience with a constant.
pub(super) const MAX_LISTED: usize = 200;

/// Room for the words of that many fixes.
pub(super) type Text = Message<{ MAX_LISTED * 256 }>;

/// One edit to a struct.
#[derive(Clone, Copy)]
pub(super) enum Fix {
    /// `leaf_size` is that of the struct within the type, if there is one, after its own fixes.
    Retype {
        field: &'static FieldLayout,
        placed: Placed,
        flaw: Flaw,
        leaf_size: usize,
    },
    /// Without it, and after the fixes before it, `target` would be at `reached`.
    Pad {
        target: PadTarget,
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
    /// The rule has the next member at `next`, within the Rust bytes of `field`.
    Encode {
        field: &'static FieldLayout,
        next: usize,
    },
    Union,
}

/// Why a field needs another type.
#[derive(Clone, Copy)]
pub(super) enum Flaw {
    Scalar(&'static TypeLayout),
    Foreign(&'static TypeLayout),
    /// An array of no elements, where a run-time array cannot be.
    EmptyArray,
    /// A vector of this many components, which the language lacks.
    LongVector(usize),
    Stride {
        actual: usize,
        needed: usize,
        may_be_matrix: bool,
    },
    Size {
        actual: usize,
        needed: usize,
    },
    Alignment {
        actual: usize,
        needed: usize,
    },
}

/// What padding is meant to move.
#[derive(Clone, Copy)]
pub(super) enum PadTarget {
    Field { field: &'static FieldLayout, needs_attribute: bool },
    End,
}

/// The padding that a target needs before it.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    /// The padding fields and markers that are there now.
    pub(super) old: &'static [FieldLayout],
    pub(super) bytes: usize,
    /// The number in the name of a new field.
    pub(super) ordinal: usize,
}

impl Gap {
    #[inline]
    pub(super) const fn adds_field(&self) -> bool {
        next_padding(self.old).is_none()
    }
}

/// The first of `fields` that is not a marker, and those after it.
#[inline]
pub(super) const fn next_padding(
    mut fields: &'static [FieldLayout],
) -> Option<(&'static FieldLayout, &'static [FieldLayout])> {
    while let [FieldLayout { ty: TypeLayout { kind: TypeKind::Marker, .. }, .. }, rest @ ..] = fields {
        fields = rest;
    }
    fields.split_first()
}
