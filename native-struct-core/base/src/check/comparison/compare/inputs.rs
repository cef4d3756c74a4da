//! Compares the attributes of vertex structs with a shader's vertex inputs, by location.

use native_struct_names as names;

use crate::check::comparison::mismatch::{AttributeProblem, FieldOf, MemberOf, MemberProblem, Mismatch, Mismatches};
use crate::model::layout::StructLayout;
use crate::model::shader::model::{Array, Block, Length, Number, ShaderMember, Struct, Type, Usage};
use crate::model::shader::value::Value;
use crate::model::vertex::attributes::{Attributes, VertexAttribute, muted_input};
use crate::model::vertex::format::{Component, VertexFormat};

/// More locations than any device has, so that a damaged module cannot make the search endless.
const MAX_LOCATIONS: usize = 1024;

/// What the shader reads at one location. A matrix or an array is several of these.
#[derive(Clone, Copy)]
struct Input<'a> {
    location: u32,
    member: MemberOf<'a>,
    /// The type and the number of its components, unless it is no scalar or vector.
    vector: Option<(Number, usize)>,
}

#[derive(Clone, Copy)]
struct Inputs<'a> {
    owner: Value<'a>,
    members: &'a [ShaderMember<'a>],
    index: usize,
    /// How many of the inputs of the member at `index` have been visited.
    visited: usize,
    /// The struct beside which padding does not count, if it is one that states no locations.
    padded_by: Option<&'static StructLayout>,
}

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
            findings.add(Mismatch::Unfed(input.member, input.location));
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

const fn type_problem<'a>(format: VertexFormat, input: Input<'a>) -> Option<AttributeProblem<'a>> {
    let Some((number, len)) = input.vector else { return Some(AttributeProblem::Type(input.member)) };
    // The GPU widens components up to 32 bits. wgpu has no format of three narrow ones, so four may stand for them.
    let has_len = format.len == len || format.len == 4 && len == 3 && format.component_size < 4;
    let has_width = (format.component_size == 8) == (number.size() == 8);
    match (format.component, number) {
        _ if !has_len || !has_width => Some(AttributeProblem::Type(input.member)),
        (Component::Float | Component::Unorm | Component::Snorm, Number::Float(_))
        | (Component::Sint, Number::Signed(_))
        | (Component::Uint, Number::Unsigned(_)) => None,
        (Component::Uint | Component::Sint, Number::Float(_)) if format.component_size < 4 => {
            Some(AttributeProblem::NotNormalized(input.member))
        }
        (Component::Unorm, Number::Unsigned(_)) | (Component::Snorm, Number::Signed(_)) => {
            Some(AttributeProblem::Normalized(input.member))
        }
        _ => Some(AttributeProblem::Type(input.member)),
    }
}

impl<'a> Inputs<'a> {
    const fn of(owner: Value<'a>, padded_by: Option<&'static StructLayout>) -> Self {
        let members = if let Type::Struct(Struct { members, .. }) = owner.ty() { *members } else { &[] };
        Self { owner, members, index: 0, visited: 0, padded_by }
    }

    const fn next(&mut self) -> Option<Input<'a>> {
        while self.index < self.members.len() {
            let member = &self.members[self.index];
            let value = self.owner.part(member.ty);
            let (count, vector) = vectors(value);
            if let Some(first) = member.location
                && !matches!(self.padded_by, Some(layout) if is_padding(member, layout))
                && self.visited < count
                && self.visited < MAX_LOCATIONS
            {
                let step = if matches!(vector, Some((number, 3..)) if number.size() == 8) { 2 } else { 1 };
                let location = first.saturating_add(self.visited as u32 * step);
                self.visited += 1;
                return Some(Input { location, member: MemberOf { member, index: self.index, value }, vector });
            }
            (self.index, self.visited) = (self.index + 1, 0);
        }
        None
    }

    /// Inputs may share a location by its components. One that no attribute can feed is then preferred.
    const fn at(mut self, location: u32) -> Option<Input<'a>> {
        let mut found = None;
        while let Some(input) = self.next() {
            if input.location == location && (found.is_none() || input.vector.is_none()) {
                found = Some(input);
            }
        }
        found
    }

    const fn named(mut self, field: &str) -> Option<Input<'a>> {
        while let Some(input) = self.next() {
            if matches!(input.member.member.name, Some(name) if names::is_input_of(name, field)) {
                return Some(input);
            }
        }
        None
    }

    /// How many inputs have a lower location.
    const fn rank(mut self, location: u32) -> usize {
        let mut rank = 0;
        while let Some(input) = self.next() {
            rank += (input.location < location) as usize;
        }
        rank
    }

    const fn ranked(self, rank: usize) -> Option<Input<'a>> {
        let mut rest = self;
        while let Some(input) = rest.next() {
            if self.rank(input.location) == rank {
                return Some(input);
            }
        }
        None
    }
}

/// Whether one side or the other names an input as padding.
const fn is_padding(member: &ShaderMember<'_>, layout: &StructLayout) -> bool {
    let mut fields = layout.fields;
    while let ([field, rest @ ..], Some(name)) = (fields, member.name) {
        if field.is_padding() && names::is_alike(name, field.name) && !names::fills(field.name, name) {
            return true;
        }
        fields = rest;
    }
    member.is_padding()
}

/// How many inputs a member is, and the vector that each is.
const fn vectors(value: Value<'_>) -> (usize, Option<(Number, usize)>) {
    match value.ty() {
        Type::Scalar(number) => (1, Some((*number, 1))),
        Type::Vector(number, len) => (1, Some((*number, *len))),
        Type::Matrix(matrix) => (matrix.vectors().0, Some((matrix.number, matrix.vectors().1))),
        Type::Array(Array { element, len: Length::Fixed(len), .. }) => {
            let (count, vector) = vectors(value.part(*element));
            (count.saturating_mul(*len), vector)
        }
        Type::Array(_) | Type::Struct(_) | Type::Address | Type::Other => (1, None),
    }
}
