//! What to do about a wrong size or alignment, whatever it was compared with.

use crate::text::Message;

/// The advice for a type whose size is `actual`, and should be `expected`.
#[inline]
pub const fn for_size(actual: usize, expected: usize) -> &'static str {
    if actual < expected {
        "look for a field that is missing or too narrow"
    } else {
        "look for a field that is extra or too wide"
    }
}

/// Whether a type's `repr` has `packed`.
#[derive(Clone, Copy)]
pub enum Packing {
    Packed,
    Unpacked,
    Unknown,
}

/// Writes the advice for a type whose alignment is `actual`, and should be `expected`.
///
/// A type that is packed too tightly needs a looser packing, since Rust refuses `align` beside `packed`.
pub const fn for_align<const CAPACITY: usize>(
    message: &mut Message<CAPACITY>,
    actual: usize,
    expected: usize,
    packing: Packing,
) {
    let repr = if actual > expected || matches!(packing, Packing::Packed) { "packed" } else { "align" };
    message.text("check the field types, or write `#[repr(C, ").text(repr).text("(").number(expected).text("))]`");
    if actual < expected && matches!(packing, Packing::Unknown) {
        message.text(" (if it is packed, `packed(").number(expected).text(")`)");
    }
}
