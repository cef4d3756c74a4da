//! Finds the `repr` and the padding with which Rust puts each member where C has it.

use std::ops::Range;

use super::layout::{MemberLayout, RecordLayout};
use super::storage_units::{self, StorageUnit};
use crate::model::{Repr, Unwritable};

pub(super) struct Placement {
    pub(super) repr: Repr,
    pub(super) fields: Vec<PlacedField>,
}

pub(super) struct PlacedField {
    pub(super) content: Content,
    pub(super) bytes: Range<usize>,
    align: usize,
}

pub(super) enum Content {
    /// The member with this index.
    Member(usize),
    /// An integer with these members as its bitfields.
    BitFields(Range<usize>),
    /// Bytes that Rust would not leave free by itself.
    Padding,
    /// An empty array of integers of this size, for their alignment.
    Alignment(usize),
}

pub(super) fn place(members: &[MemberLayout], record: RecordLayout) -> Result<Placement, Unwritable> {
    let RecordLayout { size, align, .. } = record;
    if !size.is_multiple_of(align) {
        return Err(Unwritable(format!("its size {size} is no multiple of its alignment {align}")));
    }
    let mut fields = pad(fields_of(members, record)?, members, record)?;
    let natural = fields.iter().map(|field| field.align).max().unwrap_or(1);
    let repr = if natural > align {
        Repr::Packed(align)
    } else if natural == align {
        Repr::Natural
    } else if let Some(member) = members.iter().find(|member| member.is_bit_field && member.align == align) {
        // Unlike `align(N)`, this lets a packed struct hold the record.
        fields.insert(0, PlacedField { content: Content::Alignment(member.size), bytes: 0..0, align });
        Repr::Natural
    } else {
        Repr::Aligned(align)
    };
    Ok(Placement { repr, fields })
}

/// A field for each storage unit, and for each member that is in none.
fn fields_of(members: &[MemberLayout], record: RecordLayout) -> Result<Vec<PlacedField>, Unwritable> {
    let mut storage = storage_units::find(members, record)?.into_iter().peekable();
    let mut fields = Vec::new();
    let mut index = 0;
    while let Some(member) = members.get(index) {
        if let Some(StorageUnit { members, bytes, align }) = storage.next_if(|unit| unit.members.start == index) {
            index = members.end;
            fields.push(PlacedField { content: Content::BitFields(members), bytes, align });
        } else {
            let bytes = member.bits.start / 8..member.bits.end / 8;
            fields.push(PlacedField { content: Content::Member(index), bytes, align: member.align });
            index += 1;
        }
    }
    Ok(fields)
}

/// Adds padding wherever C leaves more room than Rust would.
fn pad(
    unpadded: Vec<PlacedField>,
    members: &[MemberLayout],
    record: RecordLayout,
) -> Result<Vec<PlacedField>, Unwritable> {
    let padding = |bytes| PlacedField { content: Content::Padding, bytes, align: 1 };
    let first_free = |end| if record.is_union { 0 } else { end };
    let mut fields = Vec::new();
    let mut end = 0_usize;
    for field in unpadded {
        let (offset, align) = (field.bytes.start, field.align.min(record.align));
        let free = first_free(end);
        if let Content::Member(index) | Content::BitFields(Range { start: index, .. }) = field.content {
            let name = &members[index].name;
            if offset < free {
                return Err(Unwritable(format!("`{name}` shares its bytes with the member before it")));
            }
            if !offset.is_multiple_of(align) {
                return Err(Unwritable(format!(
                    "`{name}` is packed, at offset {offset}, while the whole is aligned to {}, and no `repr` does both",
                    record.align
                )));
            }
        }
        if offset > free.next_multiple_of(align) {
            fields.push(padding(free..offset));
        }
        end = end.max(field.bytes.end);
        fields.push(field);
    }
    // The derive also wants at least one field.
    if end.next_multiple_of(record.align) < record.size || fields.is_empty() {
        fields.push(padding(first_free(end)..record.size));
    }
    Ok(fields)
}
