//! Compares what a bound buffer holds with its variable. Unlike a struct by itself, that must be all of the block.

use super::block::{compare, means_element};
use crate::check::comparison::mismatch::{Mismatch, Mismatches, WholeProblem};
use crate::model::layout::{Role, TypeKind};
use crate::model::placement::{Held, Placed};
use crate::model::shader::model::{Block, Part, Struct, Type};
use crate::model::shader::value::Value;

/// Finds every way in which the GPU bytes of `held` are not the whole of `block`.
pub const fn compare_held<'a>(
    held: Held,
    block: &Block<'a>,
    row_major_fields: &[&str],
    findings: &mut Mismatches<'_, 'a>,
) {
    let (value, found_before) = (block.value(), findings.count());
    let is_array = matches!((held.ty.role, held.ty.kind), (Role::Plain, TypeKind::Array { .. }));
    let problem = match (held.is_slice, start_of_runtime_array(value)) {
        (true, Some(0)) => {
            return compare(held.ty, &Block { part: Part::Element, ..*block }, row_major_fields, findings);
        }
        (true, Some(_)) => WholeProblem::SliceOfHead,
        (true, None) => WholeProblem::SliceOfValue,
        (false, Some(0)) if !is_array && means_element(held.ty, value) => WholeProblem::NeedsSlice,
        (false, Some(0)) if !fits(held, block, Part::Buffer) && fits(held, block, Part::Element) => {
            WholeProblem::NeedsSlice
        }
        (false, start) => {
            compare(held.ty, &Block { part: Part::Buffer, ..*block }, row_major_fields, findings);
            match start {
                Some(start) if findings.count() == found_before && !has_array_at(Placed::of(held.ty), start) => {
                    WholeProblem::NeedsTail
                }
                _ => return,
            }
        }
    };
    findings.add(Mismatch::Whole(held.ty, value, problem));
}

const fn fits(held: Held, block: &Block<'_>, part: Part) -> bool {
    let mut counter = Mismatches::new(&mut []);
    compare(held.ty, &Block { part, ..*block }, &[], &mut counter);
    counter.count() == 0
}

const fn start_of_runtime_array(value: Value<'_>) -> Option<usize> {
    match value.ty() {
        Type::Struct(Struct { members: [.., last], .. }) => match start_of_runtime_array(value.part(last.ty)) {
            Some(start) => Some(start.saturating_add(last.offset)),
            None => None,
        },
        _ if value.is_runtime_array() => Some(0),
        _ => None,
    }
}

const fn has_array_at(placed: Placed, offset: usize) -> bool {
    let Some(mut members) = placed.members() else { return offset == 0 && placed.element().is_some() };
    while let Some(member) = members.next() {
        if member.offset <= offset && !member.is_padding && has_array_at(member.placed, offset - member.offset) {
            return true;
        }
    }
    false
}
