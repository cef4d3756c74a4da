//! Compares the attributes of vertex structs with a shader's vertex inputs, by location.

use native_struct_names as names;

use super::shader_inputs::{Input, Inputs, type_problem};
use crate::check::comparison::mismatch::{AttributeProblem, FieldOf, MemberProblem, Mismatch, Mismatches};
use crate::model::layout::StructLayout;
use crate::model::shader::model::{Block, Usage};
use crate::model::vertex::attributes::{Attributes, VertexAttribute, muted_input};

/// Finds every attribute of `layouts` that is not what `block` reads, and if it asks for that, every input that none feeds.
pub const fn compare_inputs<'a>(
    layouts: &[&'static StructLayout],
    block: &Block<'a>,
    findings: &mut Mismatches<'_, 'a>,
) {
    let must_feed_all = matches!(block.usage, Usage::AllInputs);
    // A struct without `vertex` states no locations. Its fields take those of the shader's struct, in rising order,
    // and padding counts on neither side.
    let borrows_locations = must_feed_all && matches!(layouts, [only] if !only.is_vertex());
    let inputs = Inputs::of(block.value(), if borrows_locations { Some(layouts[0]) } else { None });
    let (mut index, mut fed, mut is_read, mut is_crossed) = (0, 0, false, false);
    while index < layouts.len() {
        let (earlier, owner) = (layouts.split_at(index).0, layouts[index]);
        let attributes = match Attributes::beside(owner, if borrows_locations { inputs.members } else { &[] }) {
            Ok(attributes) => attributes,
            Err(problem) => return findings.add(Mismatch::NoVertex(problem)),
        };
        if !borrows_locations {
            is_crossed |= report_skipped(owner, layouts, inputs, findings);
        }
        // How far the `location` that was last advised moves the attributes after it.
        let (mut rest, mut shift) = (attributes.as_slice(), 0);
        while let [attribute, after @ ..] = rest {
            rest = after;
            if borrows_locations
                && attribute.field.is_padding()
                && muted_input(attribute.field, inputs.members).is_none()
            {
                continue;
            }
            if attribute.field.location.is_some() && attribute.column == 0 {
                shift = 0;
            }
            let input = if borrows_locations { inputs.ranked(fed) } else { inputs.at(attribute.location) };
            let moved = inputs.at(attribute.location.wrapping_add(shift));
            let problem = match feeder(earlier, attribute.location) {
                _ if shift != 0 && attribute_problem(attribute, moved, inputs, block.is_partial).is_none() => None,
                Some(other) => Some(AttributeProblem::Shared(other)),
                None => attribute_problem(attribute, input, inputs, block.is_partial),
            };
            let problem = if let Some(problem) = problem { Some(cause(problem, attribute, inputs)) } else { None };
            if let Some(AttributeProblem::Crossed { location, .. }) = problem {
                (shift, is_crossed) = (location.wrapping_sub(attribute.location), true);
            }
            if let Some(problem) = problem {
                let location = if let Some(input) = input { input.location } else { attribute.location };
                findings.add(Mismatch::Attribute(FieldOf { owner, field: attribute.field }, location, problem));
            }
            (fed, is_read) = (fed + 1, is_read || input.is_some());
        }
        index += 1;
    }
    // Which inputs lack a field shows only once those fields are mended.
    if is_crossed {
        return;
    }

    if let ([only], true) = (layouts, block.is_partial && !is_read && !must_feed_all) {
        findings.add(Mismatch::NothingCompared(only));
    }

    let mut rest = inputs;
    while must_feed_all && let Some(input) = rest.next() {
        let is_fed = if borrows_locations {
            inputs.rank(input.location) < fed
        } else {
            feeder(layouts, input.location).is_some()
        };
        if !is_fed {
            findings.add(Mismatch::Unfed(input.member, input.location, None));
        }
    }
}

/// Reports each padding field, such as `_x`, that is named like an input which nothing feeds. Says if there is one.
const fn report_skipped<'a>(
    owner: &'static StructLayout,
    layouts: &[&'static StructLayout],
    inputs: Inputs<'a>,
    findings: &mut Mismatches<'_, 'a>,
) -> bool {
    let (mut fields, found_before) = (owner.fields, findings.count());
    while let [field, rest @ ..] = fields {
        if muted_input(field, inputs.members).is_some()
            && let Some(input) = inputs.named(field.name)
            && feeder(layouts, input.location).is_none()
        {
            findings.add(Mismatch::Member(owner, input.member, MemberProblem::Skipped(field)));
        }
        fields = rest;
    }
    findings.count() > found_before
}

/// The field that gives the attribute at `location`.
const fn feeder(mut layouts: &[&'static StructLayout], location: u32) -> Option<FieldOf> {
    while let [owner, others @ ..] = layouts {
        if let Ok(attributes) = Attributes::of(owner) {
            let mut rest = attributes.as_slice();
            while let [attribute, after @ ..] = rest {
                if attribute.location == location {
                    return Some(FieldOf { owner, field: attribute.field });
                }
                rest = after;
            }
        }
        layouts = others;
    }
    None
}

const fn attribute_problem<'a>(
    attribute: &VertexAttribute,
    input: Option<Input<'a>>,
    inputs: Inputs<'a>,
    is_partial: bool,
) -> Option<AttributeProblem<'a>> {
    let name = attribute.field.c_name;
    let has_its_name = matches!(input, Some(input) if matches!(input.member.member.name, Some(theirs) if names::starts_or_ends_with(theirs, name)));
    if !has_its_name
        && let Some(named) = inputs.named(name)
        && !matches!(input, Some(input) if input.location == named.location)
    {
        // A matrix is reported at its first column alone.
        return if attribute.column == 0 {
            Some(AttributeProblem::Crossed { named: named.member, location: named.location })
        } else {
            None
        };
    }
    match input {
        Some(_) if attribute.field.is_data && !has_its_name => Some(AttributeProblem::MayBePadding),
        None if attribute.field.is_data && !is_partial => Some(AttributeProblem::MayBePadding),
        Some(input) => type_problem(attribute.format, input),
        None if is_partial => None,
        None => Some(AttributeProblem::NotRead),
    }
}

/// `problem`, unless the field is at the wrong location, as an input such as `model_0` shows for `model`.
const fn cause<'a>(
    problem: AttributeProblem<'a>,
    attribute: &VertexAttribute,
    inputs: Inputs<'a>,
) -> AttributeProblem<'a> {
    let (mut rest, mut lowest) = (inputs, None::<Input<'a>>);
    while attribute.column == 0
        && !matches!(problem, AttributeProblem::Crossed { .. })
        && let Some(input) = rest.next()
    {
        if matches!(input.member.member.name, Some(name) if names::starts_or_ends_with(name, attribute.field.c_name)) {
            if input.location == attribute.location {
                return problem;
            }
            if type_problem(attribute.format, input).is_none()
                && !matches!(lowest, Some(lowest) if lowest.location < input.location)
            {
                lowest = Some(input);
            }
        }
    }
    match lowest {
        Some(input) => AttributeProblem::Crossed { named: input.member, location: input.location },
        None => problem,
    }
}
