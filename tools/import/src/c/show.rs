//! The table of a record, and that of a kernel.

use std::collections::HashSet;

use native_struct_reflect::c::{Kernel, Member, Record, Space, TypeId, Unit};

use super::catalog::Catalog;
use crate::model::Key;
use crate::table::{Row, Table};

/// A table for each of the wanted types that is a record. One that has several of the names is shown once.
pub(super) fn tables(unit: &Unit, catalog: &mut Catalog<'_>, wanted: &[TypeId]) -> Vec<Table> {
    let (mut tables, mut shown) = (Vec::new(), HashSet::new());
    for id in wanted.iter().map(|&id| unit.resolve(id)).filter(|&id| shown.insert(id)) {
        if let (Some(record), Some(Key(title))) = (unit.record(id), catalog.named(id)) {
            let align = Some(unit[catalog.named_by(id)].align);
            tables.push(Table { title, size: unit[id].size, align, rows: rows(unit, record, 0) });
        }
    }
    tables
}

pub(super) fn kernel(unit: &Unit, kernel: &Kernel, suffix: &str) -> String {
    let mut text = format!("kernel {}{suffix}", kernel.name);
    text.extend(
        kernel
            .driver_name()
            .filter(|name| *name != kernel.name)
            .map(|name| format!(", which the driver finds as {name}")),
    );
    let names = kernel.parameters.iter().map(|parameter| parameter.name.as_deref().unwrap_or("(unnamed)"));
    let width = names.clone().map(|name| name.chars().count()).fold("parameter".len(), usize::max);
    text += &format!("\n  position  size  {:width$}  type", "parameter");
    for ((position, parameter), name) in (1..).zip(&kernel.parameters).zip(names) {
        text += &format!(
            "\n  {position:8}  {:>4}  {name:width$}  {}",
            if parameter.space == Space::Opaque { "".into() } else { unit[parameter.ty].size.to_string() },
            unit.spell_parameter(parameter)
        );
    }
    text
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
