//! Decides which members a record has in Rust, and where they lie.

use std::collections::{HashMap, HashSet};

use native_struct_reflect::c::{Kind, Member, Number, Record, TypeId};

use super::layout::{MemberLayout, RecordLayout};
use super::place::{Placement, place};
use super::types::Types;
use crate::model::{Repr, Sign, Unwritable};

/// A record's members, in the order of their offsets, and how Rust places them.
pub(super) struct Plan {
    pub(super) record: RecordLayout,
    pub(super) members: Vec<Member>,
    /// The layout of each of `members`.
    pub(super) layouts: Vec<MemberLayout>,
    pub(super) placement: Placement,
}

#[derive(Default)]
pub(super) struct Planner {
    /// Whether each record has `repr(align)`, or a field that has.
    has_repr_align: HashMap<TypeId, bool>,
}

impl Planner {
    pub(super) fn plan(&mut self, types: &Types<'_>, id: TypeId, record: &Record) -> Result<Plan, Unwritable> {
        let plan = Plan::new(types, id, record)?;
        if let Repr::Packed(_) = plan.placement.repr
            && let Some(member) = plan.members.iter().find(|member| self.has_repr_align(types, member.ty))
        {
            let name = member_name(member);
            return Err(Unwritable(format!("it is packed, but `{name}` is over-aligned, which Rust does not allow")));
        }
        Ok(plan)
    }

    /// rustc does not look inside arrays for this.
    fn has_repr_align(&mut self, types: &Types<'_>, id: TypeId) -> bool {
        let id = types.unit.resolve(id);
        if let Some(&known) = self.has_repr_align.get(&id) {
            return known;
        }
        let plan = types.unit.record(id).and_then(|record| Plan::new(types, id, record).ok());
        let answer = plan.is_some_and(|plan| {
            matches!(plan.placement.repr, Repr::Aligned(_))
                || plan.members.iter().any(|member| self.has_repr_align(types, member.ty))
        });
        self.has_repr_align.insert(id, answer);
        answer
    }
}

impl Plan {
    /// The members of anonymous structs and of base classes become the record's own, as C sees them, where they can.
    fn new(types: &Types<'_>, id: TypeId, record: &Record) -> Result<Self, Unwritable> {
        if record.is_virtual {
            return Err(Unwritable("it has virtual functions or a virtual base".to_owned()));
        }
        let layout = RecordLayout { is_union: record.is_union, size: types.unit[id].size, align: types.align(id) };
        let flat = flatten(types, record, 0);
        if has_distinct_names(&flat)
            && let Ok(plan) = Self::of_members(types, layout, flat)
        {
            return Ok(plan);
        }
        Self::of_members(types, layout, record.members.clone())
    }

    fn of_members(types: &Types<'_>, record: RecordLayout, mut members: Vec<Member>) -> Result<Self, Unwritable> {
        members.sort_by_key(|member| member.bits.start);
        let layouts: Vec<_> = members.iter().map(|member| member_layout(types, member)).collect();
        Ok(Self { record, placement: place(&layouts, record)?, members, layouts })
    }
}

/// `start` is the record's first bit in the outermost one.
fn flatten(types: &Types<'_>, record: &Record, start: usize) -> Vec<Member> {
    let mut members = Vec::new();
    for member in &record.members {
        let bits = start + member.bits.start..start + member.bits.end;
        match types.unit.record(member.ty) {
            Some(inner) if member.name.is_none() && !record.is_union && !inner.is_union && !inner.is_virtual => {
                members.extend(flatten(types, inner, bits.start));
            }
            _ => members.push(Member { bits, ..member.clone() }),
        }
    }
    members
}

/// A class may hide a member of its base.
fn has_distinct_names(members: &[Member]) -> bool {
    let mut names = HashSet::new();
    members.iter().filter_map(|member| member.name.as_deref()).all(|name| names.insert(name))
}

fn member_layout(types: &Types<'_>, member: &Member) -> MemberLayout {
    let unit = types.unit;
    let sign = match unit.kind(member.ty) {
        Kind::Number(Number::Signed) => Some(Sign::Signed),
        Kind::Number(Number::Unsigned | Number::Bool) => Some(Sign::Unsigned),
        Kind::Number(Number::Char) => Some(Sign::of(unit.is_char_signed)),
        Kind::Enum(source) => Some(Sign::of(source.is_signed)),
        _ => None,
    };
    let (start, size) = (member.bits.start, unit[unit.resolve(member.ty)].size);
    // `_Atomic` can make a member larger than the type that Rust gets.
    let bits = if member.is_bit_field { member.bits.clone() } else { start..start + size * 8 };
    let fills_its_type = bits.len() == size * 8 && start.is_multiple_of(8);
    MemberLayout {
        name: member_name(member).to_owned(),
        bits,
        size,
        align: types.align(member.ty),
        sign,
        is_bit_field: member.is_bit_field && !fills_its_type,
    }
}

pub(super) fn member_name(member: &Member) -> &str {
    member.name.as_deref().unwrap_or(default_name(member))
}

/// The name of a member that has none.
pub(super) fn default_name(member: &Member) -> &'static str {
    if member.is_base { "base" } else { "anonymous" }
}
