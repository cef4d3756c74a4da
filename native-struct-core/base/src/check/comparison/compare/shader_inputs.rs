//! Goes through a shader's vertex inputs, location by location, and says which formats can feed one.

use native_struct_names as names;

use crate::check::comparison::mismatch::{AttributeProblem, MemberOf};
use crate::model::layout::StructLayout;
use crate::model::shader::model::{Array, Length, Number, ShaderMember, Struct, Type};
use crate::model::shader::value::Value;
use crate::model::vertex::format::{Component, VertexFormat};

/// More locations than any device has, so that a damaged module cannot make the search endless.
const MAX_LOCATIONS: usize = 1024;

/// What the shader reads at one location. A matrix or an array is several of these.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub(super) location: u32,
    pub(super) member: MemberOf<'a>,
    /// The type and the number of its components, unless it is no scalar or vector.
    pub(super) vector: Option<(Number, usize)>,
    /// How many of its member's inputs come before it.
    pub(super) column: usize,
    /// It stands for the inputs that have components of one location, from the first component on.
    pub(super) is_joined: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Inputs<'a> {
    owner: Value<'a>,
    pub(super) members: &'a [ShaderMember<'a>],
    index: usize,
    /// How many of the inputs of the member at `index` have been visited.
    visited: usize,
    /// The struct beside which padding does not count, if it is one that states no locations.
    padded_by: Option<&'static StructLayout>,
}

pub(super) const fn type_problem<'a>(format: VertexFormat, input: Input<'a>) -> Option<AttributeProblem<'a>> {
    let Some((number, len)) = input.vector else { return Some(AttributeProblem::Type(input.member)) };
    // The GPU widens components up to 32 bits, and fills in those that are lacking.
    let may_be_short = format.component_size < 8 && !input.is_joined;
    // wgpu has no format of three narrow ones, so four may stand for them.
    let may_be_long = format.len == 4 && len == 3 && format.component_size < 4;
    let has_len = format.len == len || may_be_long || format.len < len && may_be_short;
    let has_width = (format.component_size == 8) == (number.size() == 8);
    match (format.component, number) {
        _ if !has_len && input.is_joined => Some(AttributeProblem::Components(number, len)),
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
    pub(super) const fn of(owner: Value<'a>, padded_by: Option<&'static StructLayout>) -> Self {
        let members = if let Type::Struct(Struct { members, .. }) = owner.ty() { *members } else { &[] };
        Self { owner, members, index: 0, visited: 0, padded_by }
    }

    pub(super) const fn next(&mut self) -> Option<Input<'a>> {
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
                let (member, column) = (MemberOf { member, index: self.index, value }, self.visited);
                self.visited += 1;
                return Some(Input { location, member, vector, column, is_joined: false });
            }
            (self.index, self.visited) = (self.index + 1, 0);
        }
        None
    }

    /// All that is read at a location. Inputs may share one by their components, and the first of those names them.
    pub(super) const fn at(mut self, location: u32) -> Option<Input<'a>> {
        let (mut first, mut end, mut is_joined) = (None::<Input<'a>>, 0, false);
        while let Some(input) = self.next() {
            let (component, is_here) = (input.member.member.offset, input.location == location);
            if let (Some((_, len)), true) = (input.vector, is_here) {
                end = if component + len > end { component + len } else { end };
                is_joined |= component > 0;
            }
            if is_here && !matches!(first, Some(first) if first.member.member.offset <= component) {
                first = Some(input);
            }
        }
        match first {
            Some(first @ Input { vector: Some((number, _)), .. }) => {
                Some(Input { vector: Some((number, end)), is_joined, ..first })
            }
            other => other,
        }
    }

    pub(super) const fn named(mut self, field: &str) -> Option<Input<'a>> {
        while let Some(input) = self.next() {
            if matches!(input.member.member.name, Some(name) if names::is_input_of(name, field)) {
                return Some(input);
            }
        }
        None
    }

    /// How many inputs have a lower location.
    pub(super) const fn rank(mut self, location: u32) -> usize {
        let mut rank = 0;
        while let Some(input) = self.next() {
            rank += (input.location < location) as usize;
        }
        rank
    }

    pub(super) const fn ranked(self, rank: usize) -> Option<Input<'a>> {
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

impl Input<'_> {
    /// How many inputs its member is.
    pub(super) const fn columns(&self) -> usize {
        vectors(self.member.value).0
    }
}
