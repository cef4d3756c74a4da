//! Compares the outermost Rust type with a block: what it stands for, and its size.

use super::fields::{Look, declares, placed_by};
use super::inputs::compare_inputs;
use super::pairing::Twin;
use super::sides::Window;
use super::types::{Comparison, RustValue, stride_difference};
use crate::check::comparison::mismatch::{MAX_TWINS, Mismatch, Mismatches, WEBGL2_ALIGN, WholeProblem};
use crate::model::layout::{Shape, StructLayout, TypeLayout};
use crate::model::placement::{Placed, Placement, innermost, uploaded_stride};
use crate::model::shader::model::{Block, Part, Struct, Type, Usage};
use crate::model::shader::value::{UNKNOWN_EXTENT, Value};

/// Finds every way in which the GPU bytes of `ty` are not what `block` reads.
///
/// `row_major_fields` names the fields that hold a matrix as an array of rows.
pub const fn compare<'a>(
    ty: &'static TypeLayout,
    block: &Block<'a>,
    row_major_fields: &[&str],
    findings: &mut Mismatches<'_, 'a>,
) {
    if let Some(rewritten) = block.rewritten {
        let mut counter = Mismatches::new(&mut []);
        compare(ty, &Block { ty: rewritten, rewritten: None, ..*block }, row_major_fields, &mut counter);
        if counter.count() == 0 {
            return;
        }
    }
    let value = block.value();
    let is_whole = matches!(block.part, Part::Whole) && block.base == 0;
    match (block.usage, Shape::of(ty, None)) {
        (Usage::AllInputs | Usage::SomeInputs, Shape::Struct(layout)) if !can_feed_inputs(layout) => {
            return findings.add(Mismatch::Whole(ty, value, WholeProblem::EncodedVertex));
        }
        (Usage::AllInputs | Usage::SomeInputs, Shape::Struct(layout)) if is_whole => {
            return compare_inputs(&[layout], block, findings);
        }
        (Usage::AllInputs | Usage::SomeInputs, _) => {
            return findings.add(Mismatch::Whole(ty, value, WholeProblem::NotAVertex));
        }
        (Usage::Webgl2Uniform, _) if !value.size().is_multiple_of(WEBGL2_ALIGN) => {
            findings.add(Mismatch::Whole(ty, value, WholeProblem::Webgl2(value.size())));
        }
        (Usage::Buffer | Usage::Webgl2Uniform, _) => {}
    }

    let (placed, item) = (Placed::of(ty), innermost(ty));
    let (by, size) = (placed_by(item.by), uploaded_stride(ty));
    let has_encoded_items = item.is_encoded() && !placed.is_encoded();
    let window = Window { base: block.base, is_partial: block.is_partial };
    let outermost = Some((window, size));
    let mut rust = RustValue { placed, holds_rows: false, is_element: false, has_encoded_items, outermost };
    let mut comparison = Comparison { row_major_fields, findings, room: &mut [Twin::NONE; MAX_TWINS] };
    let problem = match (value.runtime_array(), block.part) {
        (None, Part::Element) => Some(WholeProblem::NoRuntimeArray),
        (Some(array), part)
            if matches!(part, Part::Element) || matches!(part, Part::Whole) && means_element(ty, value) =>
        {
            rust.is_element = true;
            let difference = match placed.by {
                Placement::Shader(place) if place.size() == 0 => {
                    return findings.add(Mismatch::Whole(ty, value, WholeProblem::NeedsElement));
                }
                _ => match comparison.values(rust, array.element) {
                    None => stride_difference(placed, size, array.stride.saturating_sub(block.base)),
                    difference => difference,
                },
            };
            if let Some(difference) = difference { Some(WholeProblem::ElementType(difference, by)) } else { None }
        }
        _ => match comparison.values(rust, value) {
            Some(difference) => Some(WholeProblem::Type(difference, by)),
            None => return compare_size(placed, size, block, findings),
        },
    };
    if let Some(problem) = problem {
        findings.add(Mismatch::Whole(ty, value, problem));
    }
}

/// An encoded struct can if it says that it is a vertex, and a rule or a buffer gives it offsets.
const fn can_feed_inputs(layout: &StructLayout) -> bool {
    match Placement::of(layout) {
        Placement::Rust => true,
        Placement::Rule(_) => layout.is_vertex(),
        Placement::Shader(place) => layout.is_vertex() && place.size() > 0,
    }
}

/// Whether the block is nothing but a run-time array, which `ty` does not declare as a field.
pub(super) const fn means_element(ty: &TypeLayout, block: Value<'_>) -> bool {
    match (block.sole_member(0), Shape::of(ty, None)) {
        (Some(array), Shape::Struct(layout)) => {
            block.part(array.ty).is_runtime_array() && !declares(layout, array.name, Look::RuntimeArray)
        }
        _ => block.is_runtime_array(),
    }
}

/// The structs within the outermost one are held in place by offsets and strides, so only its size is left to check.
const fn compare_size<'a>(placed: Placed, rust: usize, block: &Block<'a>, findings: &mut Mismatches<'_, 'a>) {
    let (value, by, found_before) = (block.value(), placed_by(placed.by), findings.count());
    let mut strides = block.strides;
    while let [stride, rest @ ..] = strides {
        let shader = stride.saturating_sub(block.base);
        if rust != shader {
            findings.add(Mismatch::Whole(placed.ty, value, WholeProblem::Stride { rust, shader, by }));
        }
        strides = rest;
    }
    let needed = if let Type::Struct(Struct { size: Some(size), .. }) = value.ty() { *size } else { value.extent() };
    let shader = needed.saturating_sub(block.base);
    if needed == UNKNOWN_EXTENT {
        if findings.count() == 0 {
            findings.add(Mismatch::Whole(placed.ty, value, WholeProblem::UnknownSize));
        }
    } else if rust < shader && findings.count() == found_before {
        findings.add(Mismatch::Whole(placed.ty, value, WholeProblem::Size { rust, shader, by }));
    }
}
