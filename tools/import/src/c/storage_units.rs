//! Finds the storage units of a struct: the integers that hold its bitfields.
//!
//! C lets a plain member use the spare bytes of a unit, and Rust does not. Where no narrower integer avoids that, the
//! member becomes one more bitfield.

use std::cmp::Reverse;
use std::ops::Range;

use super::layout::{MemberLayout, RecordLayout};
use crate::model::Unwritable;

pub(super) struct StorageUnit {
    /// The indices of the members that the integer holds.
    pub(super) members: Range<usize>,
    pub(super) bytes: Range<usize>,
    pub(super) align: usize,
}

/// An integer that the struct could have.
struct Candidate {
    bytes: Range<usize>,
    align: usize,
}

/// `members` are in the order of their bits.
pub(super) fn find(members: &[MemberLayout], record: RecordLayout) -> Result<Vec<StorageUnit>, Unwritable> {
    let mut units: Vec<StorageUnit> = Vec::new();
    for (index, member) in members.iter().enumerate().filter(|(_, member)| member.is_bit_field) {
        let name = &member.name;
        if record.is_union {
            return Err(Unwritable(format!("the bitfield `{name}` is directly in a union")));
        }
        if units.last().is_some_and(|unit| unit.members.contains(&index)) {
            continue;
        }
        let cost = |unit: &StorageUnit| {
            let plain_members = members[unit.members.clone()].iter().filter(|member| !member.is_bit_field).count();
            let has_another_size = unit.bytes.len() != member.size;
            (plain_members, has_another_size, unit.bytes.len(), Reverse(unit.bytes.start))
        };
        let fitting = candidates(member, record).into_iter().filter_map(|candidate| fill(candidate, members, &units));
        let unit = fitting.min_by_key(cost).ok_or_else(|| {
            Unwritable(format!("no integer of up to 64 bits can hold the bitfield `{name}` where C has it"))
        })?;
        units.truncate(units.partition_point(|earlier| earlier.bytes.end <= unit.bytes.start));
        units.push(unit);
    }
    Ok(units)
}

/// Each integer that covers the member.
fn candidates(member: &MemberLayout, record: RecordLayout) -> Vec<Candidate> {
    let (first_byte, end) = (member.bits.start / 8, member.bits.end.div_ceil(8));
    let mut candidates = Vec::new();
    for size in [1, 2, 4, 8] {
        // A `u64` has alignment 4 on some targets. Unless C uses one, it serves only where that makes no difference.
        if size == 8 && size != member.size && record.align >= 4 {
            continue;
        }
        let align = if size == member.size { member.align } else { size };
        for start in end.saturating_sub(size)..=first_byte {
            if start.is_multiple_of(align.min(record.align)) && start + size <= record.size {
                candidates.push(Candidate { bytes: start..start + size, align });
            }
        }
    }
    candidates
}

/// The unit at these bytes, if it cuts no member and no earlier unit in two, and has only integers.
fn fill(
    Candidate { bytes, align }: Candidate,
    members: &[MemberLayout],
    earlier: &[StorageUnit],
) -> Option<StorageUnit> {
    let (start, end) = (bytes.start * 8, bytes.end * 8);
    let first = members.partition_point(|member| member.bits.end <= start);
    let inside = first..members.partition_point(|member| member.bits.start < end);

    let is_whole_integer =
        |member: &MemberLayout| member.sign.is_some() && start <= member.bits.start && member.bits.end <= end;
    let has_whole_integers = members.get(inside.clone())?.iter().all(is_whole_integer);
    let mut overlapped = earlier.iter().rev().take_while(|unit| unit.bytes.end > bytes.start);
    let has_whole_units = overlapped.all(|unit| unit.members.start >= first);
    (has_whole_integers && has_whole_units).then_some(StorageUnit { members: inside, bytes, align })
}
