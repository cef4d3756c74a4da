//! Finds the integers that hold a struct's bitfields.
//!
//! C lets a plain member use the spare bytes of a bitfield's integer, and Rust does not. Where no narrower integer
//! avoids that, the member becomes one more bitfield.

use std::cmp::Reverse;
use std::ops::Range;

use super::slot::{Shape, Slot};
use crate::model::Unwritable;

pub(super) struct Word {
    /// The indices of the slots in it.
    pub(super) slots: Range<usize>,
    pub(super) bytes: Range<usize>,
    pub(super) align: usize,
}

/// `slots` are in the order of their bits.
pub(super) fn find(slots: &[Slot], shape: Shape) -> Result<Vec<Word>, Unwritable> {
    let mut words: Vec<Word> = Vec::new();
    for (index, slot) in slots.iter().enumerate().filter(|(_, slot)| slot.is_bit_field) {
        if shape.is_union {
            return Err(Unwritable(format!("the bitfield `{}` is directly in a union", slot.name)));
        }
        if words.last().is_some_and(|word| word.slots.contains(&index)) {
            continue;
        }
        let cost = |word: &Word| {
            let plain_members = slots[word.slots.clone()].iter().filter(|slot| !slot.is_bit_field).count();
            (plain_members, word.bytes.len() != slot.size, word.bytes.len(), Reverse(word.bytes.start))
        };
        let fitting = around(slot, shape).filter_map(|(bytes, align)| fill(bytes, align, slots, &words));
        let word = fitting.min_by_key(cost).ok_or_else(|| {
            Unwritable(format!("no integer of up to 64 bits can hold the bitfield `{}` where C has it", slot.name))
        })?;
        words.truncate(words.partition_point(|earlier| earlier.bytes.end <= word.bytes.start));
        words.push(word);
    }
    Ok(words)
}

/// The bytes and the alignment of each integer that the struct could have, and that covers the slot.
fn around(slot: &Slot, shape: Shape) -> impl Iterator<Item = (Range<usize>, usize)> {
    let (first, end) = (slot.bits.start / 8, slot.bits.end.div_ceil(8));
    [1, 2, 4, 8].into_iter().flat_map(move |size: usize| {
        let align = if size == slot.size { slot.align } else { size };
        // A `u64` has alignment 4 on some targets. Without C's word for it, it serves only where that makes no difference.
        let is_known = size < 8 || size == slot.size || shape.align < 4;
        let fits =
            move |start: &usize| is_known && start.is_multiple_of(align.min(shape.align)) && start + size <= shape.size;
        (end.saturating_sub(size)..=first).filter(fits).map(move |start| (start..start + size, align))
    })
}

/// The word at these bytes, if it cuts no member and no earlier word in two, and has only integers.
fn fill(bytes: Range<usize>, align: usize, slots: &[Slot], earlier: &[Word]) -> Option<Word> {
    let (start, end) = (bytes.start * 8, bytes.end * 8);
    let inside =
        slots.partition_point(|slot| slot.bits.end <= start)..slots.partition_point(|slot| slot.bits.start < end);
    let is_whole = |slot: &Slot| slot.sign.is_some() && start <= slot.bits.start && slot.bits.end <= end;
    let mut replaced = earlier.iter().rev().take_while(|word| word.bytes.end > bytes.start);
    let fits = slots.get(inside.clone())?.iter().all(is_whole) && replaced.all(|word| word.slots.start >= inside.start);
    fits.then_some(Word { slots: inside, bytes, align })
}
