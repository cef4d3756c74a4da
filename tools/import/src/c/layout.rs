//! The numbers that a record's Rust declaration must reproduce.

use std::ops::Range;

use crate::model::Sign;

/// What C made of a whole record.
#[derive(Clone, Copy)]
pub(super) struct RecordLayout {
    pub(super) is_union: bool,
    pub(super) size: usize,
    pub(super) align: usize,
}

/// What C made of one member.
pub(super) struct MemberLayout {
    /// How a message names the member.
    pub(super) name: String,
    pub(super) bits: Range<usize>,
    /// The size of its type, which a bitfield does not fill.
    pub(super) size: usize,
    /// The alignment of its Rust type.
    pub(super) align: usize,
    /// The sign of an integer. Only an integer can become a bitfield of a storage unit.
    pub(super) sign: Option<Sign>,
    pub(super) is_bit_field: bool,
}
