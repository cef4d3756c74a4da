//! Finds the C member of each Rust field by name.
//!
//! Rust's numbers decide nothing here, so the result also holds for a target that this program was not built for.

use core::cmp::Reverse;
use std::vec;
use std::vec::Vec;

use native_struct_reflect::c::{Member, Record, TypeId, Unit};

use super::flatten::flatten;
use super::kinds::Context;
use super::pairs::{Pair, Pairs, RustField};
use crate::{FieldLayout, StructLayout, TypeKind};

/// Pairs the fields of `layout` with the members of `record`, which is the type `id`.
pub(super) fn pair(unit: &Unit, layout: &StructLayout, id: TypeId, record: &Record) -> Pairs {
    let members = flatten(unit, record);
    let mut pairing = Pairing {
        unit,
        context: Context::of(unit, id, record),
        is_taken: vec![false; members.len()],
        pairs: Pairs { members, paired: Vec::new(), unpaired: Vec::new() },
    };
    pairing.pair_fields(layout, &Owner { path: &[], offset: 0, anonymous: None });
    pairing.pairs
}

/// The Rust struct whose fields are being paired, and the anonymous record or base class that it stands for.
struct Owner<'a> {
    path: &'a [&'static str],
    offset: usize,
    anonymous: Option<usize>,
}

struct Pairing<'a> {
    unit: &'a Unit,
    context: Context,
    is_taken: Vec<bool>,
    pairs: Pairs,
}

impl Pairing<'_> {
    fn pair_fields(&mut self, owner: &StructLayout, within: &Owner<'_>) {
        for layout in owner.fields().iter().filter(|field| !matches!(field.ty().kind(), TypeKind::Marker)) {
            let path = [within.path, &[layout.name()]].concat();
            let field = RustField { path, offset: within.offset + layout.offset(), layout, bit_field: None };
            for bits in layout.bit_fields() {
                let field = RustField { bit_field: Some(bits), ..field.clone() };
                self.add(self.find_by_name(within, &field), field);
            }
            if layout.bit_fields().is_empty() {
                self.pair_field(field, within);
            }
        }
    }

    fn pair_field(&mut self, field: RustField, within: &Owner<'_>) {
        let named = self.find_by_name(within, &field);
        // A Rust union may be named after one of its own members.
        if let TypeKind::Struct(inner) = field.layout.ty().kind()
            && !field.is_padding()
            && named.is_none_or(|index| self.unit.record(self.pairs.members[index].member.ty).is_none())
            && let Some(anonymous) = self.find_anonymous(within, inner)
        {
            self.add(Some(anonymous), field.clone());
            return self
                .pair_fields(inner, &Owner { path: &field.path, offset: field.offset, anonymous: Some(anonymous) });
        }
        self.add(named, field);
    }

    fn add(&mut self, found: Option<usize>, field: RustField) {
        let Some(index) = found else { return self.pairs.unpaired.push(field) };
        self.is_taken[index] = true;
        let member = self.pairs.members[index].member.clone();
        self.pairs.paired.push(Pair { field, index, kind: self.context.kind_of(self.unit, &member), member });
    }

    /// The members inside an anonymous record, or all of them.
    fn inside(&self, anonymous: Option<usize>) -> impl Iterator<Item = (usize, &Member)> {
        let members = self.pairs.members.iter().enumerate();
        let inside = members.filter(move |(_, flat)| anonymous.is_none_or(|index| flat.parents.contains(&index)));
        inside.map(|(index, flat)| (index, &flat.member))
    }

    fn find_by_name(&self, within: &Owner<'_>, field: &RustField) -> Option<usize> {
        let find = |name| {
            let namesakes = self.inside(within.anonymous).filter(|(_, member)| member.name.as_deref() == Some(name));
            // A class may hide a member of its base.
            namesakes.map(|(index, _)| index).min_by_key(|&index| self.is_taken[index])
        };
        // `rename_all` may have changed a name that C has with its underscore.
        find(field.c_name()).or_else(|| field.is_padding().then(|| find(field.name())).flatten())
    }

    /// The free anonymous record that shares the most names with `layout`, and of those the likest.
    fn find_anonymous(&self, within: &Owner<'_>, layout: &StructLayout) -> Option<usize> {
        let free =
            self.inside(within.anonymous).filter(|(index, member)| member.name.is_none() && !self.is_taken[*index]);
        let candidates = free.filter_map(|(index, member)| {
            let is_same_sort = self.unit.record(member.ty)?.is_union == layout.is_union();
            let names = self.inside(Some(index)).filter_map(|(_, member)| member.name.as_deref());
            let shared = names.filter(|name| layout.fields().iter().any(|field| mentions(field, name))).count();
            (shared > 0).then_some((shared, is_same_sort, Reverse(index)))
        });
        candidates.max().map(|(_, _, Reverse(index))| index)
    }
}

/// Whether `field`, or a field or a bitfield inside it, is what C would call `name`.
fn mentions(field: &FieldLayout, name: &str) -> bool {
    field.c_name() == name
        || field.bit_fields().iter().any(|bits| bits.c_name() == name)
        || matches!(field.ty().kind(), TypeKind::Struct(inner) if inner.fields().iter().any(|it| mentions(it, name)))
}
