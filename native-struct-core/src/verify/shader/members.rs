//! Pairs the fields of a Rust struct with the members of a shader's, and compares their names and offsets.

use std::collections::HashMap;
use std::format;
use std::string::String;
use std::vec::Vec;

use super::compare::Comparison;
use super::describe::{Named, rust_type};
use super::model::{Array, Member, Struct, Type};
use crate::layout::{FieldLayout, StructLayout};

/// A field, and the index of the member that it stands for.
type Pair = (&'static FieldLayout, Option<usize>);

impl Comparison<'_> {
    pub(super) fn members(&mut self, layout: &StructLayout, shader: &Struct) {
        let pairs = pair(layout, &shader.members);
        let mut order: Vec<_> = pairs.iter().filter_map(|(_, index)| *index).collect();
        order.sort_unstable();

        let (mut previous, mut shift) = (None, 0);
        for (field, index) in pairs {
            let subject = format!("`{}::{}`", layout.name, field.name);
            let Some(index) = index else {
                self.report(format!(
                    "{subject} is not in the shader: remove it, or start its name with `_` if it is padding",
                ));
                continue;
            };
            let member = &shader.members[index];
            if let Some(name) = member.name.as_ref().filter(|name| *name != field.c_name) {
                self.report(format!("{subject} is named `{name}` in the shader: {}", rename(field, name)));
            }

            let their_previous = order[..order.partition_point(|other| *other < index)].last().copied();
            let needed_shift = member.offset as i128 - field.offset as i128;
            if needed_shift != 0 {
                let fix = match their_previous {
                    _ if their_previous == previous => nudge(needed_shift, shift),
                    Some(other) => format!("move it after {}", label(&shader.members[other], other)),
                    None => "make it the first field".into(),
                };
                let (ours, theirs) = (field.offset, member.offset);
                self.report(format!("{subject} is at {ours}, but the shader reads it at {theirs}: {fix}"));
            }
            (previous, shift) = (Some(index), needed_shift);
            self.field(&subject, field, member.value);
        }

        for (index, member) in shader.members.iter().enumerate() {
            if order.binary_search(&index).is_err() && !is_padding(layout, member) {
                self.missing(layout, member, index);
            }
        }
    }

    fn missing(&mut self, layout: &StructLayout, member: &Member, index: usize) {
        let (owner, label, offset) = (layout.name, label(member, index), member.offset);
        if let Type::Array(Array { len: None, .. }) = self.module.get(member.value.ty) {
            if layout.size > offset {
                self.report(format!(
                    "`{owner}` has size {}, which overlaps the run-time array {label} at {offset}: shorten it, or end \
                     it with the array as a field of length 0",
                    layout.size,
                ));
            }
        } else {
            let name = Named(self.module, member.value.ty);
            let ty = rust_type(self.module, member.value).map(|ty| format!(" of type `{ty}`")).unwrap_or_default();
            self.report(format!("`{owner}` lacks the shader's {label} (`{name}` at {offset}): add a field{ty}"));
        }
    }
}

/// Pairs by name, and what is left by a like name or by offset. In a module without names, pairs by order.
fn pair(layout: &StructLayout, members: &[Member]) -> Vec<Pair> {
    let fields = layout.fields.iter().filter(|field| field.is_shader_member());
    if members.iter().all(|member| member.name.is_none()) {
        return fields.enumerate().map(|(index, field)| (field, (index < members.len()).then_some(index))).collect();
    }
    let mut pairs: Vec<Pair> = fields.map(|field| (field, None)).collect();
    let mut free: Vec<_> = members.iter().map(Some).collect();
    pair_by(&mut pairs, &mut free, |field| Some(field.c_name), |member| member.name.as_deref());
    for member in &mut free {
        member.take_if(|member| is_padding(layout, member));
    }
    pair_by(&mut pairs, &mut free, |field| Some(letters(field.c_name)), |member| member.name.as_deref().map(letters));
    pair_by(&mut pairs, &mut free, |field| Some(field.offset), |member| Some(member.offset));
    pairs
}

fn pair_by<'a, K: Eq + core::hash::Hash>(
    pairs: &mut [Pair],
    free: &mut [Option<&'a Member>],
    ours: impl Fn(&'static FieldLayout) -> Option<K>,
    theirs: impl Fn(&'a Member) -> Option<K>,
) {
    let keys = free.iter().enumerate().filter_map(|(index, member)| Some((theirs((*member)?)?, index)));
    let mut indices: HashMap<_, _> = keys.collect();
    for (field, index) in pairs.iter_mut().filter(|(_, index)| index.is_none()) {
        *index = ours(field).and_then(|key| indices.remove(&key)).inspect(|index| free[*index] = None);
    }
}

/// Whether the member only fills space within the Rust struct: it is named as padding, on one side or the other.
fn is_padding(layout: &StructLayout, member: &Member) -> bool {
    let is_named_by = |field: &FieldLayout| {
        field.is_padding()
            && field.offset == member.offset
            && member.name.as_deref().is_some_and(|name| letters(name) == letters(field.name))
    };
    member.is_padding() && member.offset < layout.size || layout.fields.iter().any(is_named_by)
}

/// A name without its case and underscores.
fn letters(name: &str) -> String {
    name.chars().filter(|c| *c != '_').flat_map(char::to_lowercase).collect()
}

fn label(member: &Member, index: usize) -> String {
    member.name.as_ref().map_or_else(|| format!("member {index}"), |name| format!("`{name}`"))
}

fn rename(field: &FieldLayout, name: &str) -> String {
    let other_way = if letters(field.c_name) == letters(name) { "put `rename_all` on the struct" } else { "rename it" };
    format!("{other_way}, or mark it `#[native(c_name = {name:?})]`")
}

/// The fix for a field that must move by `shift` bytes, after one that must move by `previous_shift`.
fn nudge(shift: i128, previous_shift: i128) -> String {
    match shift - previous_shift {
        0 => "it moves with the field above".into(),
        more @ 1.. => format!("it needs {more} more bytes before it"),
        fewer => format!("it needs {} fewer bytes before it", -fewer),
    }
}
