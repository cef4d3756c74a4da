//! Chooses the field that feeds each vertex input of one entry point: by name, and otherwise by location.

use native_struct_names as names;

use super::shader_inputs::{Input, Inputs, type_problem};
use crate::check::comparison::mismatch::{AttributeProblem, FieldOf, Mismatch, Mismatches};
use crate::model::layout::FieldLayout;
use crate::model::shader::model::Block;
use crate::model::vertex::attributes::VertexAttribute;
use crate::model::vertex::inputs::VertexInputs;
use crate::text::is_same_text;

/// Why a field may feed an input. The greater claim wins.
#[derive(Clone, Copy)]
enum Claim {
    None,
    Location,
    /// The user chose the input of a matrix's first column, and this one follows.
    LaterColumn,
    /// The input is `inColor`, or `model_2`.
    AlikeName,
    Name,
    /// The name fits, and `location` on the struct says that it is this input.
    NameAndLocation,
    /// The user said so for this pipeline.
    Pinned,
}

/// An attribute of one of the structs.
#[derive(Clone, Copy)]
struct Feeder {
    vertex: usize,
    subject: FieldOf,
    attribute: VertexAttribute,
    claim: Claim,
}

/// Returns the attributes that `block` reads of each struct, at the shader's locations.
///
/// `is_webgpu` says that WebGPU's rules for formats, offsets and strides apply.
pub const fn feed_inputs<'a, const N: usize>(
    offered: &[VertexInputs; N],
    block: &Block<'a>,
    is_webgpu: bool,
    findings: &mut Mismatches<'_, 'a>,
) -> [VertexInputs; N] {
    let (inputs, mut fed, mut index) = (Inputs::of(block.value(), None), *offered, 0);
    while index < N {
        report_idle_pins(&offered[index], inputs, findings);
        fed[index].clear();
        index += 1;
    }
    let mut rest = inputs;
    while let Some(part) = rest.next() {
        if let Some(input) = inputs.at(part.location)
            && input.member.index == part.member.index
            && let Some(feeder) = feeder_of_location(offered, input, inputs, findings)
        {
            match type_problem(feeder.attribute.format, input) {
                Some(problem) => findings.add(Mismatch::Attribute(feeder.subject, input.location, problem)),
                None => fed[feeder.vertex].push(VertexAttribute { location: input.location, ..feeder.attribute }),
            }
        }
    }
    while is_webgpu && index > 0 {
        index -= 1;
        if let Some(problem) = fed[N - 1 - index].webgpu_problem() {
            findings.add(Mismatch::NoVertex(problem));
        }
    }
    fed
}

const fn report_idle_pins<'a>(vertex: &VertexInputs, inputs: Inputs<'a>, findings: &mut Mismatches<'_, 'a>) {
    let mut rest = vertex.attributes();
    while let [attribute, after @ ..] = rest {
        if attribute.is_pinned && attribute.column == 0 && inputs.at(attribute.location).is_none() {
            let subject = FieldOf { owner: vertex.owner, field: attribute.field };
            findings.add(Mismatch::Attribute(subject, attribute.location, AttributeProblem::NoSuchInput));
        }
        rest = after;
    }
}

/// The attribute for all that `input` stands for. Fields that lie side by side may feed the inputs that share a location.
const fn feeder_of_location<'a>(
    offered: &[VertexInputs],
    input: Input<'a>,
    inputs: Inputs<'a>,
    findings: &mut Mismatches<'_, 'a>,
) -> Option<Feeder> {
    let mut whole = match feeder(offered, input, inputs) {
        Ok(feeder) => feeder,
        Err(mismatch) => {
            findings.add(mismatch);
            return None;
        }
    };
    let mut rest = inputs;
    while input.is_joined
        && let Some(part) = rest.next()
    {
        if part.location == input.location
            && let Ok(next @ Feeder { claim: Claim::AlikeName | Claim::Name | Claim::NameAndLocation, .. }) =
                feeder(offered, part, inputs)
            && (next.vertex != whole.vertex || next.attribute.offset != whole.attribute.offset)
        {
            let format = whole.attribute.format.followed_by(next.attribute.format);
            let is_next = next.attribute.offset == whole.attribute.offset + whole.attribute.format.size();
            match format {
                Some(format)
                    if is_next
                        && next.vertex == whole.vertex
                        && whole.attribute.format.len == part.member.member.offset =>
                {
                    whole.attribute.format = format;
                }
                _ => {
                    findings.add(Mismatch::Attribute(
                        next.subject,
                        part.location,
                        AttributeProblem::Apart(whole.subject),
                    ));
                    return None;
                }
            }
        }
    }
    Some(whole)
}

/// The one attribute with the greatest claim.
const fn feeder<'a>(offered: &[VertexInputs], input: Input<'a>, inputs: Inputs<'a>) -> Result<Feeder, Mismatch<'a>> {
    let (mut best, mut rival, mut vertex) = (None::<Feeder>, None, 0);
    while vertex < offered.len() {
        let mut rest = offered[vertex].attributes();
        while let [attribute, after @ ..] = rest {
            let claim = claim(&offered[vertex], attribute, input, inputs);
            let subject = FieldOf { owner: offered[vertex].owner, field: attribute.field };
            match (claim, best) {
                (Claim::None, _) => {}
                (Claim::Location, _) if is_meant_for_another(offered, attribute.field, input, inputs) => {}
                (_, Some(best)) if (claim as u8) < best.claim as u8 => {}
                (_, Some(best)) if claim as u8 == best.claim as u8 => rival = Some(subject),
                _ => (best, rival) = (Some(Feeder { vertex, subject, attribute: *attribute, claim }), None),
            }
            rest = after;
        }
        vertex += 1;
    }
    match (best, rival) {
        (None, _) => Err(unfed(offered, input)),
        (Some(best), Some(rival)) => Err(Mismatch::Rivals(input.member, input.location, [best.subject, rival])),
        (Some(best), None) => Ok(best),
    }
}

/// If a field has the input's name, it has another number of columns.
const fn unfed<'a>(mut offered: &[VertexInputs], input: Input<'a>) -> Mismatch<'a> {
    let mut near = None;
    while let ([vertex, others @ ..], Some(name)) = (offered, input.member.member.name) {
        let mut rest = vertex.attributes();
        while let [attribute, after @ ..] = rest {
            let subject = FieldOf { owner: vertex.owner, field: attribute.field };
            if near.is_none() && names::starts_or_ends_with(name, attribute.field.c_name) {
                near = Some(subject);
            }
            if names::is_input_of(name, attribute.field.c_name) && vertex.columns_of(attribute.field) != input.columns()
            {
                let first = if let Some(first) = input.member.member.location { first } else { input.location };
                return Mismatch::Attribute(subject, first, AttributeProblem::Type(input.member));
            }
            rest = after;
        }
        offered = others;
    }
    Mismatch::Unfed(input.member, input.location, near)
}

const fn claim(vertex: &VertexInputs, attribute: &VertexAttribute, input: Input<'_>, inputs: Inputs<'_>) -> Claim {
    let (field, is_at_input) = (attribute.field, attribute.location == input.location);
    if attribute.is_pinned {
        let is_numbered =
            matches!(input.member.member.name, Some(name) if matches!(name.as_bytes(), [.., b'0'..=b'9']));
        return match is_at_input {
            true if attribute.column == input.column || is_numbered => Claim::Pinned,
            true => Claim::LaterColumn,
            false => Claim::None,
        };
    }
    let by_name = claim_by_name(vertex, attribute, input, inputs);
    if matches!(by_name, Claim::None) {
        return if is_at_input && !is_named_like_any(vertex, field, inputs) { Claim::Location } else { Claim::None };
    }
    if !vertex.states_location_of(field) {
        return by_name;
    }
    match inputs.at(attribute.location) {
        _ if is_at_input => Claim::NameAndLocation,
        // Another input of the same name has the stated location.
        Some(other) if !matches!(claim_by_name(vertex, attribute, other, inputs), Claim::None) => Claim::None,
        _ => by_name,
    }
}

const fn claim_by_name(
    vertex: &VertexInputs,
    attribute: &VertexAttribute,
    input: Input<'_>,
    inputs: Inputs<'_>,
) -> Claim {
    let (Some(name), field) = (input.member.member.name, attribute.field) else { return Claim::None };
    if names::is_input_of(name, field.c_name) {
        return match attribute.column == input.column && vertex.columns_of(field) == input.columns() {
            true if is_same_text(name, field.c_name) => Claim::Name,
            true => Claim::AlikeName,
            false => Claim::None,
        };
    }
    match column_named(name, field) {
        Some(column) if column == attribute.column && has_numbered_columns(vertex, field, inputs) => Claim::AlikeName,
        _ => Claim::None,
    }
}

/// Whether the input's name points to another field: as `model_3` does to a matrix, or `instance_color` to an idle `color`.
const fn is_meant_for_another(
    mut offered: &[VertexInputs],
    field: &FieldLayout,
    input: Input<'_>,
    inputs: Inputs<'_>,
) -> bool {
    while let ([vertex, others @ ..], Some(name)) = (offered, input.member.member.name) {
        let mut rest = vertex.attributes();
        while let [VertexAttribute { field: other, is_pinned, .. }, after @ ..] = rest {
            let is_column = vertex.columns_of(other) > 1 && column_named(name, other).is_some();
            let is_idle = !*is_pinned && !is_named_like_any(vertex, other, inputs);
            if (is_column || is_idle && ends_with_word(name, other.c_name)) && !is_same_text(other.name, field.name) {
                return true;
            }
            rest = after;
        }
        offered = others;
    }
    false
}

const fn ends_with_word(name: &str, word: &str) -> bool {
    match name.split_at_checked(name.len().saturating_sub(word.len())) {
        Some((start, end)) => matches!(start.as_bytes(), [.., b'_']) && is_same_text(end, word),
        None => false,
    }
}

const fn is_named_like_any(vertex: &VertexInputs, field: &FieldLayout, inputs: Inputs<'_>) -> bool {
    inputs.named(field.c_name).is_some() || has_numbered_columns(vertex, field, inputs)
}

/// Whether `field` is a matrix whose columns the shader numbers from 0, as WGSL must: `model_0`, `model_1`.
const fn has_numbered_columns(vertex: &VertexInputs, field: &FieldLayout, inputs: Inputs<'_>) -> bool {
    let mut members = if vertex.columns_of(field) > 1 { inputs.members } else { &[] };
    while let [member, rest @ ..] = members {
        if matches!(member.name, Some(name) if matches!(column_named(name, field), Some(0))) {
            return true;
        }
        members = rest;
    }
    false
}

/// The last digit of `name`, if the rest is named after `field`.
const fn column_named(name: &str, field: &FieldLayout) -> Option<usize> {
    match name.as_bytes() {
        [stem @ .., digit @ b'0'..=b'9'] if names::is_input_of(name.split_at(stem.len()).0, field.c_name) => {
            Some((*digit - b'0') as usize)
        }
        _ => None,
    }
}
