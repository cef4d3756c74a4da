//! Finds the C member of each Rust field by name, and what either side lacks.
//!
//! Rust's numbers decide nothing here, so the result also holds for a target that this program was not built for.

use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use super::c_type::{FlatMember, Member, Record};
use crate::{BitField, FieldLayout, StructLayout, TypeKind};

/// A Rust field, or one bitfield in it, and the C member that it stands for.
pub(super) struct Pair {
    /// The fields that lead to `field`, and itself. There are several inside an anonymous struct or union.
    pub(super) path: Vec<&'static str>,
    /// The field's distance from the start of the outermost struct.
    pub(super) offset: usize,
    pub(super) field: &'static FieldLayout,
    pub(super) bit_field: Option<&'static BitField>,
    pub(super) member: Member,
}

impl Pair {
    /// The Rust side, as `Owner::field` or `Owner::field.bit_field`.
    pub(super) fn label(&self, owner: &str) -> String {
        label(owner, &self.path, self.bit_field)
    }
}

/// Pairs the fields of `layout`, and adds a line to `problems` for each field or member that is left over.
pub(super) fn pair(owner: &str, layout: &StructLayout, record: &Record, problems: &mut Vec<String>) -> Vec<Pair> {
    let members = record.flatten();
    let mut pairing = Pairing { owner, states: vec![State::Free; members.len()], members, pairs: Vec::new(), problems };
    pairing.pair_fields(layout, &Scope { path: &[], offset: 0, anonymous: None });
    pairing.report_free_members(record.is_union.then_some(layout.is_union()));
    pairing.pairs
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Free,
    Paired,
    /// An anonymous record for which a Rust union stands.
    PairedWithUnion,
}

/// The Rust struct whose fields are being paired, and the anonymous C record that it stands for.
struct Scope<'a> {
    path: &'a [&'static str],
    offset: usize,
    anonymous: Option<usize>,
}

struct Pairing<'a> {
    owner: &'a str,
    members: Vec<FlatMember>,
    states: Vec<State>,
    pairs: Vec<Pair>,
    problems: &'a mut Vec<String>,
}

impl Pairing<'_> {
    fn pair_fields(&mut self, layout: &StructLayout, scope: &Scope<'_>) {
        for field in layout.fields().iter().filter(|field| !matches!(field.ty().kind(), TypeKind::Marker)) {
            if field.bit_fields().is_empty() {
                self.pair_field(field, scope);
            }
            for bits in field.bit_fields() {
                let found = self.find(scope, bits.c_name());
                let found = found.or_else(|| self.find(scope, bits.name()).filter(|_| bits.is_padding()));
                self.add(scope, field, Some(bits), found);
            }
        }
    }

    fn pair_field(&mut self, field: &'static FieldLayout, scope: &Scope<'_>) {
        let named = self.find(scope, field.c_name());
        if field.is_padding() {
            return self.add(scope, field, None, named.or_else(|| self.find(scope, field.name())));
        }
        // A Rust union may be named after one of its own members.
        if let TypeKind::Struct(inner) = field.ty().kind()
            && named.is_none_or(|index| self.members[index].member.ty.record().is_none())
            && let Some(anonymous) = self.find_anonymous(scope, inner)
        {
            self.add(scope, field, None, Some(anonymous));
            if inner.is_union() {
                self.states[anonymous] = State::PairedWithUnion;
            }
            let path = &[scope.path, &[field.name()]].concat();
            return self.pair_fields(
                inner,
                &Scope { path, offset: scope.offset + field.offset(), anonymous: Some(anonymous) },
            );
        }
        self.add(scope, field, None, named);
    }

    fn add(
        &mut self,
        scope: &Scope<'_>,
        field: &'static FieldLayout,
        bit_field: Option<&'static BitField>,
        found: Option<usize>,
    ) {
        let path = [scope.path, &[field.name()]].concat();
        if let Some(index) = found {
            self.states[index] = State::Paired;
            let member = self.members[index].member.clone();
            self.pairs.push(Pair { path, offset: scope.offset + field.offset(), field, bit_field, member });
        } else if !bit_field.map_or(field.is_padding(), BitField::is_padding) {
            self.problems.push(format!(
                "`{}` is not in C, which has no member `{}`: remove it, or name it with `c_name` or `rename_all`",
                label(self.owner, &path, bit_field),
                bit_field.map_or(field.c_name(), BitField::c_name),
            ));
        }
    }

    /// The members inside an anonymous record, or all of them.
    fn inside(&self, anonymous: Option<usize>) -> impl Iterator<Item = (usize, &Member)> {
        let is_inside = move |flat: &FlatMember| anonymous.is_none_or(|index| flat.parents.contains(&index));
        self.members.iter().enumerate().filter(move |(_, flat)| is_inside(flat)).map(|(i, flat)| (i, &flat.member))
    }

    fn find(&self, scope: &Scope<'_>, name: &str) -> Option<usize> {
        self.inside(scope.anonymous).find(|(_, member)| member.name.as_deref() == Some(name)).map(|(index, _)| index)
    }

    /// The free anonymous record that shares the most names with `layout`, and of those the likest.
    fn find_anonymous(&self, scope: &Scope<'_>, layout: &StructLayout) -> Option<usize> {
        let candidates = self.inside(scope.anonymous).filter_map(|(index, member)| {
            let record = member.ty.record().filter(|_| member.name.is_none() && self.states[index] == State::Free)?;
            let names = self.inside(Some(index)).filter_map(|(_, member)| member.name.as_deref());
            let shared = names.filter(|name| mentions(layout, name)).count();
            (shared > 0).then_some((shared, record.is_union == layout.is_union(), core::cmp::Reverse(index)))
        });
        candidates.max().map(|(_, _, index)| index.0)
    }

    /// `outer_union` is `Some` if the whole record is a union, and says whether Rust has one too.
    fn report_free_members(&mut self, outer_union: Option<bool>) {
        for (FlatMember { member, parents }, state) in self.members.iter().zip(&self.states) {
            let Some(name) = member.name.as_ref().filter(|_| *state == State::Free) else { continue };
            let is_union = |&&index: &&usize| self.members[index].member.ty.record().is_some_and(|it| it.is_union);
            let nearest_union =
                parents.iter().rfind(is_union).map(|&index| self.states[index] == State::PairedWithUnion);
            // Plain fields can name only one member of a union. That is enough if it has all the bytes of the others.
            if nearest_union.or(outer_union) == Some(false) && self.is_covered(member) {
                continue;
            }
            let (owner, ty, offset) = (self.owner, &member.ty.name, member.offset());
            self.problems.push(if member.is_bit_field {
                let width = member.bits.len();
                format!(
                    "`{owner}` lacks C's bitfield `{name}` (`{ty}`, {width} bits in byte {offset}): add it to `bits(…)`"
                )
            } else {
                let size = member.ty.size;
                format!(
                    "`{owner}` lacks C's member `{name}` (`{ty}`, size {size}, at offset {offset}): add a field for it"
                )
            });
        }
    }

    fn is_covered(&self, member: &Member) -> bool {
        let paired = || self.pairs.iter().map(|pair| &pair.member).filter(|member| member.name.is_some());
        let mut next = member.bits.start;
        while let Some(cover) = paired().find(|cover| cover.bits.contains(&next)) {
            next = cover.bits.end;
        }
        next >= member.bits.end
    }
}

/// Whether `layout`, or a struct inside it, has a field or a bitfield that C would call `name`.
fn mentions(layout: &StructLayout, name: &str) -> bool {
    layout.fields().iter().any(|field| {
        field.c_name() == name
            || field.bit_fields().iter().any(|bits| bits.c_name() == name)
            || matches!(field.ty().kind(), TypeKind::Struct(inner) if mentions(inner, name))
    })
}

fn label(owner: &str, path: &[&str], bit_field: Option<&BitField>) -> String {
    // The owner of a nested struct's field is itself a field.
    let separator = if owner.contains("::") { "." } else { "::" };
    format!("{owner}{separator}{}", [path, bit_field.map(BitField::name).as_slice()].concat().join("."))
}
