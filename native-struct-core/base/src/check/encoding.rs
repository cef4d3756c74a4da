//! The check behind `encode`: each field must have a form on the GPU.

use super::depth::check_depth;
use super::readings::check_readings;
use super::rules::{
    write_empty_array, write_foreign, write_lacking_scalar, write_lacking_types, write_long_vector, write_wrong_hint,
};
use super::spelling::number_name;
use crate::model::layout::rule::ShaderRule;
use crate::model::layout::{FieldLayout, Scalar, Shape, StructLayout, TypeKind, TypeLayout};
use crate::model::placement::scalars::substitute;
use crate::model::placement::{Placed, PlacedFields, Placement};
use crate::text::Message;

/// A struct that is used again is reported once, if it is among this many with problems.
const MAX_REMEMBERED: usize = 32;

/// Panics with each reason why `layout`, which has `encode`, cannot be encoded, if there is one.
#[inline]
#[track_caller]
pub const fn check_encoding(layout: &'static StructLayout) {
    check_depth(layout);
    let by = Placement::of(layout);
    let rule = if let Placement::Rule(rule) = by { Some(rule) } else { None };
    let mut check = Check { message: Problems::empty(), rule, problem_count: 0, reported: [None; MAX_REMEMBERED] };
    check.of_struct(PlacedFields::new(layout, by), true);
    if check.problem_count == 0 {
        if let Some(rule) = rule {
            check_readings(layout, rule);
        }
        return;
    }
    let mut message = Message::new();
    message.text("`").text(layout.name).text("` cannot be encoded");
    if let Some(rule) = rule {
        message.text(" by ").text(rule.name);
    }
    message.text(". To fix it:").text(check.message.as_str());
    if let Some(rule) = rule {
        write_lacking_types(&mut message, layout, rule);
    }
    message.panic()
}

/// Panics unless the Rust bytes of `ty`, an encoded struct that bytemuck can lend, are the GPU's.
#[inline]
#[track_caller]
pub const fn check_lent_bytes(ty: &'static TypeLayout) {
    let placed = Placed::of(ty);
    if !(placed.head_size() == ty.size && lies_as_in_rust(placed)) {
        let (mut message, name) =
            (Message::new(), if let TypeKind::Struct(layout) = ty.kind { layout.name } else { "_" });
        message
            .text("`")
            .text(name)
            .text("` has `encode`, and bytemuck's `Pod` or `NoUninit` would lend its Rust bytes, ");
        message
            .text("which are not those that the GPU reads: remove that derive, and upload with `gpu_bytes()`")
            .panic()
    }
}

#[inline]
const fn lies_as_in_rust(placed: Placed) -> bool {
    if let Some(mut members) = placed.members() {
        while let Some(member) = members.next() {
            if member.offset != member.field.offset || !lies_as_in_rust(member.placed) {
                return false;
            }
        }
        return true;
    }
    match placed.element() {
        Some(element) => {
            element.len == 0 || element.stride == element.placed.ty.size && lies_as_in_rust(element.placed)
        }
        None => placed.unpadded().size() == placed.unpadded().ty.size,
    }
}

/// A line for each problem. It leaves room in the error for what goes around it.
type Problems = Message<7168>;

struct Check {
    message: Problems,
    rule: Option<&'static ShaderRule>,
    problem_count: usize,
    reported: [Option<&'static StructLayout>; MAX_REMEMBERED],
}

/// A field, and the struct that has it.
#[derive(Clone, Copy)]
struct Subject {
    owner: &'static StructLayout,
    field: &'static FieldLayout,
}

impl Check {
    /// `ends_buffer` says that nothing follows the struct, so that it may end in a run-time array.
    #[inline]
    const fn of_struct(&mut self, mut members: PlacedFields, ends_buffer: bool) {
        let (owner, problems_before) = (members.layout, self.problem_count);
        let mut slot = 0;
        while slot < MAX_REMEMBERED
            && let Some(reported) = self.reported[slot]
        {
            if reported.is_like(owner) {
                return;
            }
            slot += 1;
        }

        let mut fields = owner.fields;
        while let ([field, rest @ ..], Some(_)) = (fields, self.rule) {
            if field.may_be_data() {
                let message = self.problem(Subject { owner, field });
                message.text(" starts with `_`, but its name does not say that it is padding: drop the `_` to upload ");
                message.text("it, or name it `_unused").text(field.name).text("` to skip it");
            }
            fields = rest;
        }

        let mut next = members.next();
        if next.is_none() && self.problem_count == problems_before {
            self.problem_count += 1;
            self.message.text("\n- `").text(owner.name).text("` has only fields that are skipped, and a shader has ");
            self.message.text("no empty structs: take the `_` off a field's name");
        }
        while let Some(member) = next {
            next = members.next();
            let subject = Subject { owner, field: member.field };
            if let (Some(hint), None) = (member.field.hint, member.placed.hint) {
                write_wrong_hint(self.problem(subject), hint);
            }
            self.of_type(subject, member.placed, None, ends_buffer && next.is_none());
        }

        while slot < MAX_REMEMBERED && self.reported[slot].is_some() {
            slot += 1;
        }
        if self.problem_count > problems_before && slot < MAX_REMEMBERED {
            self.reported[slot] = Some(owner);
        }
    }

    /// `stride` is that of the array whose element this is.
    #[inline]
    const fn of_type(&mut self, subject: Subject, placed: Placed, stride: Option<usize>, ends_buffer: bool) {
        let placed = placed.unpadded();
        if let Some(members) = placed.members() {
            if matches!(members.layout.runtime_array(), Some(items) if items.ty.size > 0) {
                let message = self.problem(subject);
                message
                    .text(" holds a struct that ends in a `Vec`, which goes in no other struct: move its fields here");
                return;
            }
            self.own_encoding(subject, placed, stride);
            self.of_struct(members, ends_buffer);
        } else if let Some(element) = placed.element() {
            let has_runtime_arrays = if let Some(rule) = self.rule { rule.has_runtime_arrays() } else { true };
            if element.len == 0 && !(ends_buffer && has_runtime_arrays) {
                let rule = self.rule;
                write_empty_array(self.problem(subject), rule);
            }
            if let (Shape::Vector { len, .. }, Some(rule)) = (placed.shape(), self.rule)
                && !rule.language.has_vector(len)
            {
                write_long_vector(self.problem(subject), len, rule.language);
            }
            self.of_type(subject, element.placed, Some(element.stride), false);
        } else if matches!(placed.shape(), Shape::Scalar) {
            self.of_scalar(subject, placed.ty);
        } else {
            write_foreign(self.problem(subject), placed.ty);
        }
    }

    #[inline]
    const fn of_scalar(&mut self, subject: Subject, ty: &TypeLayout) {
        match (ty.kind, self.rule) {
            (TypeKind::Pointer, _) => {
                let message = self.problem(subject);
                message.text(" holds a pointer, which is never encoded: use an index or a `DeviceAddress`, ");
                message.text("or mark it `#[native(host)]` to skip it");
            }
            (TypeKind::Scalar(Scalar::Bool), _) | (_, None) => {}
            (_, Some(rule)) => {
                if let Some(number) = substitute(rule.language, ty) {
                    let message = self.problem(subject);
                    write_lacking_scalar(message, ty, rule.language);
                    message.text("numbers are never converted, so use `").text(number_name(number.kind, number.size));
                    message.text("`, or mark it `#[native(host)]` to skip it");
                }
            }
        }
    }

    /// A nested struct follows the outer one, so an `encode` of its own must agree with that.
    #[inline]
    const fn own_encoding(&mut self, subject: Subject, nested: Placed, stride: Option<usize>) {
        let own = Placed::of(nested.ty);
        let has_own_stride = match own.by {
            Placement::Rust => return,
            Placement::Rule(_) => true,
            Placement::Shader(place) => place.array_stride().is_some(),
        };
        let difference = match (first_difference(nested, own), stride) {
            (Some(difference), _) => difference,
            (None, Some(stride)) if has_own_stride && stride != own.stride() => {
                Difference { what: "the stride", member: None, here: stride, alone: own.stride() }
            }
            (None, _) => return,
        };
        let message = self.problem(subject);
        message.text(" holds a struct with an `encode` of its own, by which ").text(difference.what);
        if let Some(Subject { owner, field }) = difference.member {
            message.text(" of ").member(owner.name, field.name);
        }
        message.text(" is ").number(difference.alone).text(", but here it is ").number(difference.here);
        message.text(": give both the same `encode`, or take it off the nested one");
    }

    #[inline]
    const fn problem(&mut self, subject: Subject) -> &mut Problems {
        self.problem_count += 1;
        self.message.text("\n- ").member(subject.owner.name, subject.field.name)
    }
}

/// A number on which two placements of one type disagree.
struct Difference {
    what: &'static str,
    member: Option<Subject>,
    here: usize,
    alone: usize,
}

#[inline]
const fn first_difference(here: Placed, alone: Placed) -> Option<Difference> {
    if let (Some(mut ours), Some(mut theirs)) = (here.members(), alone.members()) {
        while let (Some(here), Some(alone)) = (ours.next(), theirs.next()) {
            let member = Some(Subject { owner: ours.layout, field: here.field });
            if here.offset != alone.offset {
                return Some(Difference { what: "the offset", member, here: here.offset, alone: alone.offset });
            }
            if let Some(inner) = first_difference(here.placed, alone.placed) {
                return Some(if inner.member.is_some() { inner } else { Difference { member, ..inner } });
            }
        }
        return None;
    }
    let (what, here, alone) = match (here.element(), alone.element()) {
        (Some(here), Some(alone)) if here.stride == alone.stride => return first_difference(here.placed, alone.placed),
        (Some(here), Some(alone)) => ("the stride", here.stride, alone.stride),
        _ => ("the size", here.size(), alone.size()),
    };
    if here == alone { None } else { Some(Difference { what, member: None, here, alone }) }
}
