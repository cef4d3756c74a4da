//! The types that are a row of like elements, however each side spells that.

use std::string::String;
use std::vec::Vec;

use native_struct_reflect::c::{Record, TypeId, Unit};

use super::flatten::flatten;
use crate::{FieldLayout, StructLayout, TypeKind, TypeLayout};

/// A way in which a Rust array may stand for a C struct or union.
pub(super) enum Reading {
    /// The record only wraps this type, as `cl_float4` and Metal's matrices do.
    Wrapper(TypeId),
    /// The record is these members side by side, as CUDA's `float3` is.
    Elements(Vec<TypeId>),
}

/// Every reading of `record`, which has `size` bytes.
pub(super) fn readings(unit: &Unit, record: &Record, size: usize) -> Vec<Reading> {
    let flat = flatten(unit, record);
    let is_virtual = |id| unit.record(id).is_some_and(|record| record.is_virtual);
    if record.is_virtual || flat.iter().any(|flat| is_virtual(flat.member.ty)) {
        return Vec::new();
    }
    let fillers = record.members.iter().filter(|member| !member.is_bit_field && unit[member.ty].size == size);
    let mut readings: Vec<_> = fillers.map(|member| Reading::Wrapper(member.ty)).collect();

    let members: Vec<_> = flat.iter().filter(|flat| !flat.is_parent).map(|flat| &flat.member).collect();
    let stride = members.first().map_or(0, |first| first.bits.len());
    let is_row = members
        .iter()
        .enumerate()
        .all(|(index, member)| !member.is_bit_field && member.bits == (index * stride..(index + 1) * stride));
    if is_row && !members.is_empty() {
        readings.push(Reading::Elements(members.iter().map(|member| member.ty).collect()));
    }
    readings
}

/// The names of a struct's members, if they are those of a vector's components in another order, as in `w, x, y, z`.
pub(super) fn shuffled_components(record: &Record) -> Option<String> {
    let names = record.members.iter().map(|member| Some(member.name.as_ref()?.to_lowercase()));
    let names = names.collect::<Option<Vec<_>>>().filter(|_| !record.is_union)?;
    let in_order = ["x", "y", "z", "w"].get(..names.len())?;
    let has_each = in_order.iter().all(|component| names.iter().any(|name| name == component));
    (has_each && names != in_order).then(|| names.join(", "))
}

/// The components of a Rust struct that can stand for a vector of `len`: it is one array, or numbers side by side.
pub(super) fn components(layout: &StructLayout, len: usize) -> Option<Vec<&'static TypeLayout>> {
    let is_data = |field: &&FieldLayout| !field.is_padding() && !matches!(field.ty().kind(), TypeKind::Marker);
    let (mut components, mut end) = (Vec::new(), 0);
    for field in layout.fields().iter().filter(is_data) {
        if field.offset() != end {
            return None;
        }
        end += field.size();
        match field.ty().kind() {
            TypeKind::Array { element, len, .. } => components.extend(core::iter::repeat_n(element, len)),
            _ => components.push(field.ty()),
        }
    }
    covers(components.len(), len).then_some(components)
}

/// Whether `len` components have all of C's. A vector of three has room for a fourth, which C does not read.
pub(super) fn covers(len: usize, c_len: usize) -> bool {
    len == c_len || (len, c_len) == (4, 3)
}
