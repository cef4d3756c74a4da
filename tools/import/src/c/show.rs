//! The table of a record.

use std::collections::HashSet;

use native_struct_reflect::c::{Member, Record, TypeId, Unit};

use super::catalog::Catalog;
use crate::table::{Row, Table};

/// A table for each of the wanted types that is a record. One that has several of the names is shown once.
pub(super) fn tables(unit: &Unit, catalog: &mut Catalog<'_>, wanted: &[TypeId]) -> Vec<Table> {
    let mut shown = HashSet::new();
    let table = |&id: &TypeId| {
        let (record, id) = (unit.record(id)?, unit.resolve(id));
        let (title, align) = (catalog.named(id)?.0, unit[catalog.namer(id)].align);
        let rows = || rows(unit, record, 0);
        shown.insert(id).then(|| Table { title, size: unit[id].size, align: Some(align), rows: rows() })
    };
    wanted.iter().filter_map(table).collect()
}

fn rows(unit: &Unit, record: &Record, start: usize) -> Vec<Row> {
    let row = |member: &Member| {
        let bits = start + member.bits.start..start + member.bits.end;
        // A record without a name has no table of its own.
        let is_in_place = member.name.is_none() || unit.aliases(member.ty).all(|id| unit[id].name.is_none());
        let inner = unit.record(member.ty).filter(|_| is_in_place).map(|inner| rows(unit, inner, bits.start));
        let name = member.name.as_deref().unwrap_or(if member.is_base { "(base)" } else { "(anonymous)" });
        Row { bits, name: name.to_owned(), ty: unit.spell(member.ty), inner: inner.unwrap_or_default() }
    };
    record.members.iter().map(row).collect()
}
