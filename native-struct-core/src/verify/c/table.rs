//! Draws a Rust layout and a C layout side by side.

use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use native_struct_reflect::c::{TypeId, Unit};

use super::flatten::{FlatMember, flatten, member_name};
use crate::StructLayout;

/// One side of a line, and the bit at which it starts.
type Cell = (usize, String);

/// One line for each position at which either side has a member.
pub(super) fn side_by_side(unit: &Unit, layout: &StructLayout, id: TypeId) -> String {
    let c = &unit[id];
    let heading = format!("{:>6}  {:>4}  ", "offset", "size");
    let mut rows = vec![
        (
            format!("Rust: size {}, align {}", layout.size(), layout.align()),
            format!("C: size {}, align {}", c.size, c.align),
        ),
        (heading.clone() + "field", heading + "member"),
    ];
    let (mut left, mut right) = (rust_cells(layout).into_iter().peekable(), c_cells(unit, id).into_iter().peekable());
    while let Some(start) = [left.peek(), right.peek()].into_iter().flatten().map(|cell| cell.0).min() {
        let [left, right] =
            [&mut left, &mut right].map(|side| side.next_if(|cell| cell.0 == start).unwrap_or_default());
        rows.push((left.1, right.1));
    }
    let width = rows.iter().map(|(left, _)| left.chars().count()).max().unwrap_or(0);
    rows.iter().map(|(left, right)| format!("{}\n", format!("{left:width$} | {right}").trim_end())).collect()
}

fn rust_cells(layout: &StructLayout) -> Vec<Cell> {
    let mut cells = Vec::new();
    for field in layout.fields() {
        let (start, ty) = (field.offset() * 8, field.ty());
        if field.bit_fields().is_empty() {
            cells.push(whole(start, field.size(), &format!("{}: {ty}", field.name())));
        }
        cells.extend(field.bit_fields().iter().map(|bits| {
            bit_field(start + bits.position() as usize, bits.width() as usize, &format!("{}: {ty}", bits.name()))
        }));
    }
    cells.extend(layout.holes().map(|hole| whole(hole.offset() * 8, hole.size(), "(padding)")));
    cells.sort_by_key(|cell| cell.0);
    cells
}

fn c_cells(unit: &Unit, id: TypeId) -> Vec<Cell> {
    let members = unit.record(id).into_iter().flat_map(|record| flatten(unit, record));
    let cells = members.map(|FlatMember { member, parents, .. }| {
        let text = format!("{}{}: {}", "  ".repeat(parents.len()), member_name(&member), unit.spell(member.ty));
        if member.is_bit_field {
            bit_field(member.bits.start, member.bits.len(), &text)
        } else {
            whole(member.bits.start, unit[member.ty].size, &text)
        }
    });
    cells.collect()
}

fn whole(start: usize, size: usize, text: &str) -> Cell {
    (start, format!("{:>6}  {size:>4}  {text}", start / 8))
}

/// Shows the offset as `byte:bit`, and the size as `:bits`.
fn bit_field(start: usize, width: usize, text: &str) -> Cell {
    (start, format!("{:>6}  {:>4}  {text}", format!("{}:{}", start / 8, start % 8), format!(":{width}")))
}
