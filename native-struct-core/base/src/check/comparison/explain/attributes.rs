//! Sentences about vertex attributes and inputs.

use super::advice::{Audience, of_type};
use super::notation::Line;
use crate::check::comparison::mismatch::{AttributeProblem, FieldOf, MemberOf, PlacedBy};

pub(super) const fn about_unfed<'l>(
    line: &'l mut Line,
    member: MemberOf<'_>,
    location: u32,
    near: Option<FieldOf>,
    audience: Audience,
) -> &'l mut Line {
    line.text("nothing feeds the shader's ").label(member).text(" (").shader_type(member.value);
    line.text(" at location ").number(location as usize).text("): add a field");
    of_type(line, member.value, PlacedBy::Rule);
    let Some(near) = near else { return line };
    write_choice(line.text(". If ").field(near).text(" is meant for it, write "), near, location, audience)
}

pub(super) const fn about_rivals<'l>(
    line: &'l mut Line,
    member: MemberOf<'_>,
    location: u32,
    [first, second]: [FieldOf; 2],
    audience: Audience,
) -> &'l mut Line {
    line.text("both ").field(first).text(" and ").field(second).text(" could feed the shader's ").label(member);
    line.text(" at location ").number(location as usize).text(": say which, as in ");
    write_choice(line, second, location, audience)
}

/// How the user chooses `field` for the input at `location`.
const fn write_choice(line: &mut Line, field: FieldOf, location: u32, audience: Audience) -> &mut Line {
    match audience {
        Audience::Attribute => line.text("`").text(field.owner.name).text(" { ").text(field.field.name).text(": "),
        Audience::Test => line.text("`feeding(\"").text(field.field.name).text("\", "),
    };
    line.number(location as usize).text(audience.choose(" }`", ")`"))
}

pub(super) const fn about_attribute<'l>(
    line: &'l mut Line,
    problem: AttributeProblem<'_>,
    audience: Audience,
) -> &'l mut Line {
    match problem {
        AttributeProblem::NotRead => {
            line.text(", which the shader does not read: remove it, change its `location`, or if this shader needs less, write ");
            line.text(audience.choose("`partial`", "`partial()`"))
        }
        AttributeProblem::MayBePadding => {
            line.text(", where no input has its name: drop the `_`, or if it is padding, name it `_pad…`")
        }
        AttributeProblem::Crossed { named, location } => {
            line.text(", but the shader reads ").label(named).text(" at location ").number(location as usize);
            line.text(": reorder the fields, or mark it `#[native(location = ").number(location as usize).text(")]`")
        }
        AttributeProblem::Type(member) => {
            of_type(reads(line, member).text(": make it a field"), member.value, PlacedBy::Rule)
        }
        AttributeProblem::Normalized(member) => reads(line, member).text(": remove `normalized`"),
        AttributeProblem::NotNormalized(member) => reads(line, member).text(": mark it `#[native(normalized)]`"),
        AttributeProblem::NoSuchInput => line.text(", where the shader has no input: give it another, or none"),
        AttributeProblem::Apart(other) => {
            line.text(", which its input shares with that of ").field(other).text(": make the two one field, or put ");
            line.text("them side by side, in the order of their components")
        }
        AttributeProblem::Components(number, len) => {
            line.text(", whose inputs are components of one `vec").number(len).text("<").shader_number(number);
            line.text(">`: make it a field of all ").number(len)
        }
        AttributeProblem::Shared(other) => {
            line.text(", as ").field(other).text(" is: give one of them another `location`")
        }
    }
}

const fn reads<'l>(line: &'l mut Line, member: MemberOf<'_>) -> &'l mut Line {
    line.text(", where the shader reads ").label(member).text(" as ").shader_type(member.value)
}
