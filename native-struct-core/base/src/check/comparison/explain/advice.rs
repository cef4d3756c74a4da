//! The ends of sentences: how two types or sizes differ, and what to do about it.

use super::notation::{Line, twin};
use crate::check::comparison::mismatch::{Difference, Move, PlacedBy};
use crate::model::layout::FieldLayout;
use crate::model::shader::value::Value;

const AGREE: &str = "another shader places the struct, so make the two agree";
const OTHER_RULE: &str = "fix its fields, choose the shader's rule, or let the shader place it with `encode` alone";
const SHORT_ARRAY: &str = "mark an array of 2 to 4 numbers `#[native(array)]`; else ";

/// Where the user asked for the check, and so how an option is written.
#[derive(Clone, Copy)]
pub enum Audience {
    Attribute,
    Test,
}

impl Audience {
    pub(super) const fn choose(self, in_attribute: &'static str, in_test: &'static str) -> &'static str {
        match self {
            Self::Attribute => in_attribute,
            Self::Test => in_test,
        }
    }
}

pub(super) const fn advise_move<'l>(line: &'l mut Line, fix: Move<'_>, audience: Audience) -> &'l mut Line {
    match fix {
        Move::ToFront => line.text("make it the first field"),
        Move::After(member) => line.text("move it after ").label(member),
        Move::By(_, PlacedBy::Shader) => line.text(AGREE),
        Move::By(0, _) => line.text("it moves with the field above"),
        Move::By(_, PlacedBy::Rule) => line.text(OTHER_RULE),
        Move::By(bytes, PlacedBy::Rust) => {
            line.text("it needs ").wide_number(bytes.abs()).text(if bytes > 0 { " more" } else { " fewer" });
            line.text(" bytes before it")
        }
        Move::WithBase(base) => {
            line.text("pad the struct's start, or if its bytes start there, write `");
            line.text(audience.choose("base = ", "base(")).number(base).text(audience.choose("`", ")`"))
        }
        Move::OrRename => line.text("move it there, or rename it"),
    }
}

pub(super) const fn order<'l>(
    line: &'l mut Line,
    field: &FieldLayout,
    value: Value<'_>,
    is_row_major: bool,
    audience: Audience,
) -> &'l mut Line {
    if !is_row_major {
        line.text(" is said to hold rows, but the shader's ").shader_type(value).text(" is column-major");
        return line.text(": remove `row_major(\"").text(field.name).text("\")`");
    }
    line.text(" holds columns, but the shader's ")
        .shader_type(value)
        .text(" is row-major: make it column-major there, or ");
    match audience {
        Audience::Attribute => line.text("write `encode` alone, which transposes it"),
        Audience::Test => {
            line.text("fill the field with rows and call `row_major(\"").text(field.name).text("\")` before the check")
        }
    }
}

/// `array` is the run-time array of which `value` is the element, if that is the subject.
pub(super) const fn differs<'l>(
    line: &'l mut Line,
    value: Value<'_>,
    array: Option<Value<'_>>,
    difference: Difference,
    by: PlacedBy,
) -> &'l mut Line {
    match difference {
        Difference::Hint(hint) => {
            return line.text(" is ").shader_type(value).text(" in the shader: remove ").text(hint.attribute());
        }
        Difference::UnknownLength => {
            line.text(" cannot be compared with the shader's ").shader_type(value);
            return line.text(", whose length cannot be computed: make that a plain constant");
        }
        Difference::Order { .. } => {
            return line
                .text(" holds columns, but the shader's ")
                .shader_type(value)
                .text(" is row-major: make it column-major there");
        }
        Difference::Type => {
            line.text(" is ").shader_type(value).text(" in the shader: ");
        }
        Difference::Stride { rust, shader } | Difference::StructStride { rust, shader, .. } => {
            line.text(" has stride ").number(rust).text(", but the shader's ").shader_type(value);
            line.text(" has ").number(shader).text(": ");
            match by {
                PlacedBy::Rust => {}
                PlacedBy::Rule => return line.text(SHORT_ARRAY).text(OTHER_RULE),
                PlacedBy::Shader => return line.text(AGREE),
            }
        }
    }
    match (twin(if let Some(array) = array { array } else { value }, by), array) {
        (Some(spelling), None) => spelling.write(line.text("change its type to `")),
        (Some(spelling), Some(_)) => spelling.write_element(line.text("change its type to `")),
        (None, _) => return line.text("change one of them"),
    }
    line.text("`")
}

pub(super) const fn of_type<'l>(line: &'l mut Line, value: Value<'_>, by: PlacedBy) -> &'l mut Line {
    if let Some(spelling) = twin(value, by) {
        spelling.write(line.text(" of type `"));
        line.text("`");
    }
    line
}

pub(super) const fn struct_stride(line: &mut Line, size: usize, stride: usize, by: PlacedBy) -> &mut Line {
    line.text(" has size ").number(size).text(", but the shader's array of it has stride ").number(stride);
    resize(line, size, stride, by)
}

pub(super) const fn resize(line: &mut Line, size: usize, needed: usize, by: PlacedBy) -> &mut Line {
    match by {
        PlacedBy::Rust => {
            line.text(if size < needed { ": add " } else { ": remove " }).number(size.abs_diff(needed));
            line.text(" bytes of padding, or fix its fields")
        }
        PlacedBy::Rule => line.text(": ").text(OTHER_RULE),
        PlacedBy::Shader => line.text(": ").text(AGREE),
    }
}
