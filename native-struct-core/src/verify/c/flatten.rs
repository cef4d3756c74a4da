//! A record's members as C names them: with those of its anonymous records and its base classes.

use std::vec::Vec;

use native_struct_reflect::c::{Member, Record, Unit};

/// A member of a record, or of an anonymous record or a base class inside it.
pub(super) struct FlatMember {
    /// With its bits counted from the start of the outermost record.
    pub(super) member: Member,
    /// The indices of the anonymous records and base classes around it, outermost first.
    pub(super) parents: Vec<usize>,
    /// Whether it is itself one of those, so that its own members follow it.
    pub(super) is_parent: bool,
}

pub(super) fn flatten(unit: &Unit, record: &Record) -> Vec<FlatMember> {
    let mut flat = Vec::new();
    add(unit, record, 0, &[], &mut flat);
    flat
}

fn add(unit: &Unit, record: &Record, base: usize, parents: &[usize], flat: &mut Vec<FlatMember>) {
    for member in &record.members {
        let (index, start) = (flat.len(), base + member.bits.start);
        let inner = unit.record(member.ty).filter(|_| member.name.is_none());
        let moved = Member { bits: start..base + member.bits.end, ..member.clone() };
        flat.push(FlatMember { member: moved, parents: parents.into(), is_parent: inner.is_some() });
        if let Some(inner) = inner {
            add(unit, inner, start, &[parents, &[index]].concat(), flat);
        }
    }
}

/// How a message names the member.
pub(super) fn member_name(member: &Member) -> &str {
    member.name.as_deref().unwrap_or(if member.is_base { "(base)" } else { "(anonymous)" })
}
