//! The tables of a shader's structs, and after them its listings.

use std::collections::HashSet;

use native_struct_reflect::shader::{Member, Struct, Type, TypeId, Types};

use super::input::Input;
use super::listings::listings;
use super::roots::{Failure, Roots};
use crate::error::{Error, Result};
use crate::filter::Filter;
use crate::options::{Options, ShaderFormat};
use crate::table::{Row, Table};

pub(crate) fn show(options: &Options, format: ShaderFormat, filter: &Filter) -> Result<Vec<String>> {
    let input = Input::open(options, format)?;
    let Roots { found, failed, .. } = Roots::choose(&input, filter)?;
    if !failed.is_empty() {
        let lines: Vec<_> =
            failed.iter().map(|Failure { name, reason }| format!("cannot show `{name}`: {reason}")).collect();
        return Err(Error::new(lines.join("\n")));
    }
    let (mut tables, mut shown) = (Vec::new(), HashSet::new());
    for root in found.iter().filter(|root| !root.is_vertex()) {
        let (mut pending, mut seen) = (vec![(&root.block, root.stride)], HashSet::new());
        while let Some((block, stride)) = pending.pop() {
            let table = table(&root.types, block, stride).to_string();
            if shown.insert(table.clone()) {
                tables.push(table);
            }
            let inner = block.members.iter().rev().filter(|member| filter.is_empty() && seen.insert(member.ty));
            pending.extend(inner.filter_map(|member| struct_in(&root.types, member.ty, None)));
        }
    }
    if filter.is_empty() {
        tables.extend(listings(&input, &input.contents()?.vertex_entry_points));
    }
    Ok(tables)
}

/// The struct that a type is, or is arrays of, with its stride there.
fn struct_in(types: &Types, ty: TypeId, stride: Option<usize>) -> Option<(&Struct, Option<usize>)> {
    match types.get(ty) {
        Type::Struct(block) => Some((block, stride)),
        Type::Array(array) => struct_in(types, array.element, Some(array.stride)),
        _ => None,
    }
}

fn table(types: &Types, block: &Struct, stride: Option<usize>) -> Table {
    // A table counts in bits, and a damaged module may claim any size.
    let clamp = |bytes: usize| bytes.min(usize::MAX / 8);
    let end = |member: &Member| clamp(member.offset.saturating_add(types.size(member.ty).unwrap_or(0)));
    let row = |member: &Member| Row {
        bits: clamp(member.offset) * 8..end(member) * 8,
        name: member.name.clone().unwrap_or_default(),
        ty: types.name(member.ty) + &types.strides(member.ty),
        inner: Vec::new(),
    };
    Table {
        title: format!("struct {}", block.name.as_deref().unwrap_or("(unnamed)")),
        size: clamp(block.size.or(stride).or(block.members.iter().map(end).max()).unwrap_or(0)),
        align: None,
        rows: block.members.iter().map(row).collect(),
    }
}
