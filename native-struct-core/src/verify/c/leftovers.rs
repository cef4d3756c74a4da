//! Answers for everything that pairing left over.
//!
//! The invariant of the comparison: each bit that holds data in C belongs to a member that has a field, or to one with
//! a reason in [`Leftovers::is_excused`]. Every other member is reported, whatever it is.

use std::format;
use std::string::String;
use std::vec::Vec;

use native_struct_reflect::c::{Member, Record, TypeId, Unit};

use super::flatten::member_name;
use super::pairs::{Pairs, RustField};
use crate::{StructLayout, TypeKind};

/// Whether the Rust layouts in hand are those of the target that C was laid out for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RustNumbers {
    Known,
    /// The generated assertions compare them later.
    Unknown,
}

/// A Rust struct beside a C record, after pairing.
pub(super) struct Leftovers<'a> {
    pub(super) unit: &'a Unit,
    pub(super) owner: &'a str,
    pub(super) layout: &'a StructLayout,
    pub(super) id: TypeId,
    pub(super) pairs: &'a Pairs,
    pub(super) numbers: RustNumbers,
}

impl Leftovers<'_> {
    /// A line for each field and each member that has no partner and needs one.
    pub(super) fn problems(&self) -> Vec<String> {
        let Pairs { members, paired, unpaired } = self.pairs;
        if let Some(problem) = self.virtual_class() {
            return [problem].into();
        }
        let is_paired = |index| paired.iter().any(|pair| pair.index == index);
        let left = (0..members.len()).filter(|&index| !members[index].is_parent && !is_paired(index));
        let missing: Vec<_> =
            left.filter(|&index| !self.is_excused(index)).map(|index| &members[index].member).collect();

        let extra = unpaired.iter().filter(|field| !field.is_padding()).map(|field| {
            let twin = missing.iter().find(|member| member.bits == field.bits());
            let fix = twin.map_or("remove it, or name it with `c_name` or `rename_all`".into(), |member| {
                format!("if it is `{}`, {}", member_name(member), renaming(field, member))
            });
            format!("`{}` is not in C, which has no member `{}`: {fix}", field.label(self.owner), field.c_name())
        });
        extra.chain(missing.iter().map(|member| self.lack(member))).collect()
    }

    fn is_excused(&self, index: usize) -> bool {
        let flat = &self.pairs.members[index];
        let is_empty_class = self.unit.record(flat.member.ty).is_some_and(|it| it.members.is_empty() && !it.is_virtual);
        // Each union around the member, with that member of the union in which this one lies.
        let unions = [None].into_iter().chain(flat.parents.iter().copied().map(Some));
        let alternatives = flat.parents.iter().copied().chain([index]);
        let mut unions =
            unions.zip(alternatives).filter(|(parent, _)| self.record(*parent).is_some_and(|it| it.is_union));
        is_empty_class
            || unions.any(|(union, alternative)| match self.rust_union(union) {
                Some(layout) => !self.is_used(alternative) && self.may_leave_out(layout, union),
                // Plain fields can name only one member of a union. That is enough if it has all the bytes of the others.
                None => self.is_covered(&flat.member),
            })
    }

    /// The type of an anonymous member, or of the whole.
    fn type_of(&self, parent: Option<usize>) -> TypeId {
        parent.map_or(self.id, |index| self.pairs.members[index].member.ty)
    }

    fn record(&self, parent: Option<usize>) -> Option<&Record> {
        self.unit.record(self.type_of(parent))
    }

    /// The Rust union that stands for an anonymous union, or for the whole.
    fn rust_union(&self, union: Option<usize>) -> Option<&StructLayout> {
        let layout = match union {
            None => self.layout,
            Some(index) => match self.pairs.paired.iter().find(|pair| pair.index == index)?.field.layout.ty().kind() {
                TypeKind::Struct(layout) => layout,
                _ => return None,
            },
        };
        layout.is_union().then_some(layout)
    }

    /// Whether a field stands for this member, or for one inside it.
    fn is_used(&self, index: usize) -> bool {
        let Pairs { members, paired, .. } = self.pairs;
        paired.iter().any(|pair| pair.index == index || members[pair.index].parents.contains(&index))
    }

    /// Whether a Rust union still is the C union without some of its members.
    fn may_leave_out(&self, layout: &StructLayout, union: Option<usize>) -> bool {
        let c = &self.unit[self.type_of(union)];
        let fits = self.numbers == RustNumbers::Unknown || (layout.size(), layout.align()) == (c.size, c.align);
        fits && !self.pairs.paired.is_empty()
    }

    fn is_covered(&self, member: &Member) -> bool {
        let paired = || self.pairs.paired.iter().map(|pair| &pair.member).filter(|member| member.name.is_some());
        let mut next = member.bits.start;
        while let Some(cover) = paired().find(|cover| cover.bits.contains(&next)) {
            next = cover.bits.end;
        }
        next >= member.bits.end
    }

    /// The line for a class with a hidden pointer, which no field can account for.
    fn virtual_class(&self) -> Option<String> {
        let bases = self.pairs.members.iter().filter(|flat| flat.is_parent).map(|flat| flat.member.ty);
        let class = bases.chain([self.id]).find(|&id| self.unit.record(id).is_some_and(|record| record.is_virtual))?;
        Some(format!(
            "`{}` cannot stand for `{}`, which has virtual functions or a virtual base, and so a hidden pointer: move \
             its data into a plain struct",
            self.owner,
            self.unit.spell(class),
        ))
    }

    fn lack(&self, member: &Member) -> String {
        let (owner, name, ty, offset) = (self.owner, member_name(member), self.unit.spell(member.ty), member.offset());
        let (what, fix) = if member.is_bit_field {
            (format!("bitfield `{name}` (`{ty}`, {} bits in byte {offset})", member.bits.len()), "add it to `bits(…)`")
        } else {
            (
                format!("member `{name}` (`{ty}`, size {}, at offset {offset})", self.unit[member.ty].size),
                "add a field for it",
            )
        };
        match self.pairs.unpaired.iter().find(|field| field.bits() == member.bits) {
            Some(field) => {
                format!("`{owner}` lacks C's {what}: `{}` has its place, so {}", field.name(), renaming(field, member))
            }
            None => format!("`{owner}` lacks C's {what}: {fix}"),
        }
    }
}

/// The edit that makes `field` stand for `member`.
fn renaming(field: &RustField, member: &Member) -> String {
    let c_name = member_name(member);
    match field.bit_field {
        Some(bits) => format!("write `{}: {} as \"{c_name}\"`", bits.name(), bits.width()),
        None => format!("give it `#[native(c_name = \"{c_name}\")]`"),
    }
}
