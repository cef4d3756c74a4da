//! What the shortcuts need to know of a field's type. It is a constant, so the compiler works it out once for each type.

use native_struct_names::{Fingerprint, Offsets};

use super::layout::rule::{RULES, ShaderRule};
use super::layout::{Scalar, Shape, StructLayout, TypeKind, TypeLayout};
use super::placement::by_rule::Footprint;
use super::placement::scalars::substitute;

/// A type that takes judgement to compare has no fingerprints.
pub struct Summary {
    /// Its fingerprint with Rust's offsets and strides.
    pub(crate) as_in_rust: Option<Fingerprint>,
    /// Its fingerprint without them, for a shader to place.
    pub(crate) unplaced: Option<Fingerprint>,
    /// How it fits each of `RULES`.
    pub(crate) by_rule: [Fit; RULES.len()],
}

/// What is certain of a type under a rule.
#[derive(Clone, Copy)]
pub(crate) enum Fit {
    /// Nothing.
    Unknown,
    /// The rule has one form for it, which `encode` can write.
    Encoded(Footprint),
    /// Its Rust bytes are that form.
    AsItIs(Footprint),
}

impl Summary {
    #[inline]
    pub(crate) const fn of(ty: &TypeLayout) -> Self {
        let (mut by_rule, mut index) = ([Fit::Unknown; RULES.len()], 0);
        while index < by_rule.len() {
            by_rule[index] = fit(RULES[index], ty);
            index += 1;
        }
        Self {
            as_in_rust: fingerprint(ty, Offsets::Compared, Fingerprint::MAX_DEPTH),
            unplaced: fingerprint(ty, Offsets::Taken, Fingerprint::MAX_DEPTH),
            by_rule,
        }
    }
}

/// `levels` is how many structs and arrays may still be entered.
#[inline]
const fn fingerprint(ty: &TypeLayout, offsets: Offsets, levels: usize) -> Option<Fingerprint> {
    match Shape::of(ty, None) {
        Shape::Scalar => match (ty.kind, offsets) {
            (TypeKind::Scalar(Scalar::Signed), _) => Some(Fingerprint::SIGNED.then(ty.size as u64 * 8)),
            (TypeKind::Scalar(Scalar::Unsigned), _) => Some(Fingerprint::UNSIGNED.then(ty.size as u64 * 8)),
            (TypeKind::Scalar(Scalar::Float), _) => Some(Fingerprint::FLOAT.then(ty.size as u64 * 8)),
            (TypeKind::Scalar(Scalar::Bool32), _) | (TypeKind::Scalar(Scalar::Bool), Offsets::Taken) => {
                Some(Fingerprint::UNSIGNED.then(32))
            }
            _ => None,
        },
        Shape::Vector { scalar, len } => match fingerprint(scalar, offsets, 0) {
            Some(component) => Some(Fingerprint::VECTOR.then(component.0).then(len as u64)),
            None => None,
        },
        Shape::Array { element, len, .. } if levels > 0 => match fingerprint(element, offsets, levels - 1) {
            Some(each) => Some(Fingerprint::ARRAY.then(each.0).then(len as u64).then_place(offsets, element.size)),
            None => None,
        },
        Shape::Padded(inner) if levels > 0 => fingerprint(inner, offsets, levels - 1),
        Shape::Struct(layout @ StructLayout { encoding: None, .. }) if levels > 0 => {
            of_struct(layout, offsets, levels - 1)
        }
        Shape::Array { .. } | Shape::Padded(_) | Shape::Struct(_) | Shape::Foreign => None,
    }
}

#[inline]
const fn of_struct(layout: &StructLayout, offsets: Offsets, levels: usize) -> Option<Fingerprint> {
    let (mut whole, mut rest) = (Fingerprint::STRUCT, layout.fields);
    while let [field, tail @ ..] = rest {
        rest = tail;
        match (field.name.as_bytes(), field.c_name.as_bytes(), field.hint) {
            ([b'_', ..], [b'_', ..], None)
                if native_struct_names::is_padding(field.name) && !field.is_declared && field.is_padding() => {}
            ([b'_', ..], ..) | (.., Some(_)) => return None,
            _ => {
                let Some(ty) = fingerprint(field.ty, offsets, levels) else { return None };
                whole = whole.then_name(field.c_name).then(ty.0).then_place(offsets, field.offset);
            }
        }
    }
    Some(whole)
}

/// It is known for a number or a vector that the language has, and for an array of such vectors.
#[inline]
const fn fit(rule: &ShaderRule, ty: &TypeLayout) -> Fit {
    let (footprint, has_rusts_stride) = match Shape::of(ty, None) {
        Shape::Scalar if has_number(rule, ty) => (rule.footprint(ty, None), true),
        Shape::Vector { scalar, len: ..=4 } if has_number(rule, scalar) => (rule.footprint(ty, None), true),
        Shape::Array { element, len: len @ 1.., is_matrix }
            if matches!(Shape::of(element, None), Shape::Vector { .. }) =>
        {
            let (Fit::Encoded(each) | Fit::AsItIs(each)) = fit(rule, element) else { return Fit::Unknown };
            (rule.array(each, len, is_matrix), rule.stride(each, is_matrix) == element.size)
        }
        _ => return Fit::Unknown,
    };
    if has_rusts_stride && footprint.size == ty.size { Fit::AsItIs(footprint) } else { Fit::Encoded(footprint) }
}

#[inline]
const fn has_number(rule: &ShaderRule, ty: &TypeLayout) -> bool {
    matches!(ty.kind, TypeKind::Scalar(Scalar::Signed | Scalar::Unsigned | Scalar::Float | Scalar::Bool32))
        && substitute(rule.language, ty).is_none()
}
