//! Finds the `repr` and the padding with which Rust puts each member where C has it.

use std::ops::Range;

use super::slot::{Shape, Slot};
use super::words;
use crate::model::{Repr, Unwritable};

pub(super) struct Placement {
    pub(super) repr: Repr,
    pub(super) pieces: Vec<Piece>,
}

/// One Rust field.
pub(super) struct Piece {
    pub(super) content: Content,
    pub(super) bytes: Range<usize>,
    align: usize,
}

pub(super) enum Content {
    /// The slot with this index.
    Member(usize),
    /// An integer with these slots as its bitfields.
    Word(Range<usize>),
    /// Bytes that Rust would not leave free by itself.
    Padding,
    /// An empty array of integers of this size, for their alignment.
    Alignment(usize),
}

pub(super) fn place(slots: &[Slot], shape: Shape) -> Result<Placement, Unwritable> {
    if !shape.size.is_multiple_of(shape.align) {
        return Err(Unwritable(format!("its size {} is no multiple of its alignment {}", shape.size, shape.align)));
    }
    let mut pieces = pad(members(slots, shape)?, slots, shape)?;
    let natural = pieces.iter().map(|piece| piece.align).max().unwrap_or(1);
    let repr = if natural > shape.align {
        Repr::Packed(shape.align)
    } else if natural == shape.align {
        Repr::Natural
    } else if let Some(slot) = slots.iter().find(|slot| slot.is_bit_field && slot.align == shape.align) {
        // Unlike `align(N)`, this lets a packed struct hold the record.
        pieces.insert(0, Piece { content: Content::Alignment(slot.size), bytes: 0..0, align: slot.align });
        Repr::Natural
    } else {
        Repr::Aligned(shape.align)
    };
    Ok(Placement { repr, pieces })
}

/// A piece for each word, and for each member that is in none.
fn members(slots: &[Slot], shape: Shape) -> Result<Vec<Piece>, Unwritable> {
    let mut words = words::find(slots, shape)?.into_iter().peekable();
    let mut pieces = Vec::new();
    let mut index = 0;
    while let Some(slot) = slots.get(index) {
        if let Some(word) = words.next_if(|word| word.slots.start == index) {
            index = word.slots.end;
            pieces.push(Piece { content: Content::Word(word.slots), bytes: word.bytes, align: word.align });
        } else {
            let bytes = slot.bits.start / 8..slot.bits.end / 8;
            pieces.push(Piece { content: Content::Member(index), bytes, align: slot.align });
            index += 1;
        }
    }
    Ok(pieces)
}

/// Adds padding wherever C leaves more room than Rust would.
fn pad(members: Vec<Piece>, slots: &[Slot], shape: Shape) -> Result<Vec<Piece>, Unwritable> {
    let padding = |bytes| Piece { content: Content::Padding, bytes, align: 1 };
    let mut pieces = Vec::new();
    let mut end = 0_usize;
    for piece in members {
        let (offset, align) = (piece.bytes.start, piece.align.min(shape.align));
        let free = if shape.is_union { 0 } else { end };
        if let Content::Member(index) | Content::Word(Range { start: index, .. }) = piece.content {
            let name = &slots[index].name;
            if offset < free {
                return Err(Unwritable(format!("`{name}` shares its bytes with the member before it")));
            }
            if !offset.is_multiple_of(align) {
                return Err(Unwritable(format!(
                    "`{name}` is packed, at offset {offset}, while the whole is aligned to {}, and no `repr` does both",
                    shape.align
                )));
            }
        }
        if offset > free.next_multiple_of(align) {
            pieces.push(padding(free..offset));
        }
        end = end.max(piece.bytes.end);
        pieces.push(piece);
    }
    // The derive also wants at least one field.
    if end.next_multiple_of(shape.align) < shape.size || pieces.is_empty() {
        pieces.push(padding(if shape.is_union { 0 } else { end }..shape.size));
    }
    Ok(pieces)
}
