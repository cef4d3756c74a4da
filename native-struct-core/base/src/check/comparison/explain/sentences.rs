//! One sentence for each mismatch, with its fix.

use native_struct_names as names;

use super::advice::{Audience, advise_move, differs, of_type, order, resize, struct_stride};
use super::attributes::{about_attribute, about_rivals, about_unfed};
use super::notation::Line;
use crate::check::comparison::mismatch::{
    Difference, FieldOf, FieldProblem, MAX_TWINS, MemberOf, MemberProblem, Mismatch, PlacedBy, WEBGL2_ALIGN,
    WholeProblem,
};
use crate::model::layout::{StructLayout, TypeLayout};
use crate::model::shader::model::{Block, Part, Usage};
use crate::model::shader::value::Value;
use crate::text::Message;

/// Says that `ty` does not match `block`.
pub const fn title(ty: &TypeLayout, block: &Block<'_>) -> Line {
    let mut line = Line::empty();
    line.rust_type(ty).text(" does not match ").text(match (block.usage, block.part) {
        (Usage::AllInputs | Usage::SomeInputs, _) => "the vertex inputs of ",
        (Usage::Buffer | Usage::Webgl2Uniform, Part::Element) => "the elements of ",
        (Usage::Buffer | Usage::Webgl2Uniform, Part::Whole | Part::Buffer) => "",
    });
    line.text("the shader's ").shader_type(block.value());
    if !block.origin.is_empty() {
        line.text(" (").text(block.origin).text(")");
    }
    line
}

pub const fn sentence(mismatch: &Mismatch<'_>, audience: Audience) -> Line {
    let mut line = Line::empty();
    match *mismatch {
        Mismatch::Field(subject, problem) => about_field(&mut line, subject, problem, audience),
        Mismatch::Member(owner, member, problem) => about_member(&mut line, owner, member, problem),
        Mismatch::Whole(ty, block, problem) => about_whole(&mut line, ty, block, problem, audience),
        Mismatch::Attribute(subject, location, problem) => {
            line.field(subject).text(" is at location ").number(location as usize);
            about_attribute(&mut line, problem, audience)
        }
        Mismatch::Unfed(member, location, near) => about_unfed(&mut line, member, location, near, audience),
        Mismatch::Rivals(member, location, fields) => about_rivals(&mut line, member, location, fields, audience),
        Mismatch::NothingCompared(layout) => {
            line.text("the shader declares no field of ").quoted(layout.name).text(", so nothing was compared");
            line.text(": choose another block or entry point, or leave this stage out")
        }
        Mismatch::TooLarge(layout) => {
            line.quoted(layout.name).text(" and the shader's struct have over ").number(MAX_TWINS);
            line.text(" fields and members, with those of the structs around them: gather alike ones in arrays")
        }
        Mismatch::NoVertex(problem) => {
            let mut message = Message::new();
            problem.write(&mut message);
            line.text(message.as_str())
        }
    };
    line
}

const fn about_field<'l>(
    line: &'l mut Line,
    subject: FieldOf,
    problem: FieldProblem<'_>,
    audience: Audience,
) -> &'l mut Line {
    match problem {
        FieldProblem::NotInShader(_) if subject.field.is_padding() && subject.field.is_declared => {
            line.field(subject).text(" is not in the shader: remove it, or name it `_pad…` without `declared`")
        }
        FieldProblem::NotInShader(PlacedBy::Rust) => {
            line.field(subject).text(" is not in the shader: remove it, or start its name with `_` if it is padding")
        }
        FieldProblem::NotInShader(PlacedBy::Rule | PlacedBy::Shader) => {
            line.field(subject).text(" is not in the shader: remove it, or mark it `#[native(host)]` to skip it")
        }
        FieldProblem::InNoStage => line.field(subject).text(
            " is in none of the struct's shaders, so it has no place: remove it, or name the shader that declares it",
        ),
        FieldProblem::Overlaps(member) => {
            line.field(subject).text(" lies where this shader reads ").label(member);
            line.text(": give the stages' members different offsets, or one name")
        }
        FieldProblem::Named(name) => {
            let is_alike = names::is_alike(name, subject.field.c_name) && !matches!(name.as_bytes(), [b'_', ..]);
            line.field(subject).text(" is named ").quoted(name).text(" in the shader: ");
            line.text(if is_alike { "put `rename_all` on the struct" } else { "rename it" });
            line.text(", or mark it `#[native(c_name = \"").text(name).text("\")]`")
        }
        FieldProblem::Offset { ours, theirs, fix } => {
            line.field(subject).text(" is at ").number(ours).text(", but the shader reads it at ").number(theirs);
            advise_move(line.text(": "), fix, audience)
        }
        FieldProblem::Type(_, Difference::StructStride { layout, rust, shader }, by) => {
            struct_stride(line.quoted(layout.name), rust, shader, by)
        }
        FieldProblem::Type(value, Difference::Order { is_row_major }, _) => order(
            line.field(subject).text(" (").rust_type(subject.field.ty).text(")"),
            subject.field,
            value,
            is_row_major,
            audience,
        ),
        FieldProblem::Type(value, difference, by) => {
            line.field(subject).text(" (").rust_type(subject.field.ty).text(")");
            differs(line, value, None, difference, by)
        }
    }
}

const fn about_member<'l>(
    line: &'l mut Line,
    owner: &StructLayout,
    member: MemberOf<'_>,
    problem: MemberProblem,
) -> &'l mut Line {
    let offset = member.member.offset;
    match problem {
        MemberProblem::Missing(by) => {
            line.quoted(owner.name).text(" lacks the shader's ").label(member).text(" (").shader_type(member.value);
            of_type(line.text(" at ").number(offset).text("): add a field"), member.value, by)
        }
        MemberProblem::Skipped(field) => {
            line.member(owner.name, field.name)
                .text(" starts with `_`, so it does not fill the shader's ")
                .label(member);
            line.text(": drop the `_`, and give it that name with `c_name`")
        }
        MemberProblem::Overlapped(size) => {
            line.quoted(owner.name).text(" has size ").number(size).text(", which overlaps the run-time array ");
            line.label(member).text(" at ").number(offset);
            line.text(": shorten it, or end it with the array as a field of length 0")
        }
        MemberProblem::BeforeBase(base) => {
            line.quoted(owner.name).text(" starts at ").number(base).text(", but the shader's ").label(member);
            line.text(" is at ").number(offset).text(": change `base`")
        }
    }
}

const fn about_whole<'l>(
    line: &'l mut Line,
    ty: &TypeLayout,
    block: Value<'_>,
    problem: WholeProblem,
    audience: Audience,
) -> &'l mut Line {
    match problem {
        WholeProblem::Type(Difference::StructStride { layout, rust, shader }, by)
        | WholeProblem::ElementType(Difference::StructStride { layout, rust, shader }, by) => {
            struct_stride(line.quoted(layout.name), rust, shader, by)
        }
        WholeProblem::Type(difference, by) => differs(line.rust_type(ty), block, None, difference, by),
        WholeProblem::ElementType(difference, by) => {
            let Some(array) = block.runtime_array() else { return line };
            differs(line.text("the element ").rust_type(ty), array.element, Some(array.whole), difference, by)
        }
        WholeProblem::Stride { rust, shader, by } => struct_stride(line.rust_type(ty), rust, shader, by),
        WholeProblem::Size { rust, shader, by } => {
            line.rust_type(ty).text(" has size ").number(rust).text(", but the shader's has ").number(shader);
            resize(line, rust, shader, by)
        }
        WholeProblem::UnknownSize => {
            line.text("the size of ").shader_type(block).text(" cannot be computed");
            line.text(": give its last member a layout and a plain length")
        }
        WholeProblem::NoRuntimeArray => {
            line.shader_type(block).text(" does not end in a run-time array: ");
            line.text(audience.choose("remove `element`", "use `check`"))
        }
        WholeProblem::NeedsElement => line
            .shader_type(block)
            .text(" is nothing but a run-time array: add `element`, or name the array as a field"),
        WholeProblem::NeedsSlice => {
            line.shader_type(block)
                .text(" is a run-time array, and ")
                .rust_type(ty)
                .text(" is one value: hold a slice, ");
            line.text("as in `GpuBuffer<[").bare_rust_type(ty).text("]>`")
        }
        WholeProblem::NeedsTail => {
            let Some(array) = block.runtime_array() else { return line };
            line.rust_type(ty).text(" leaves out the run-time array that ends the buffer, ").shader_type(array.whole);
            line.text(": end it with that member, as a `Vec` or as a `tail`")
        }
        WholeProblem::SliceOfHead => {
            line.shader_type(block).text(" has members before its run-time array, which a slice lacks: hold a struct ");
            line.text("that has them, and that ends in a `Vec` or a `tail`")
        }
        WholeProblem::SliceOfValue => {
            line.shader_type(block)
                .text(" is no run-time array, so a slice cannot stand for it: hold one value, or an ");
            line.text("array with its length")
        }
        WholeProblem::Webgl2(size) => {
            line.shader_type(block).text(" has size ").number(size).text(", and WebGL 2 needs a multiple of ");
            line.number(WEBGL2_ALIGN).text(": add ").number(WEBGL2_ALIGN - size % WEBGL2_ALIGN);
            line.text(" bytes of padding to its end in the shader")
        }
        WholeProblem::EncodedVertex => {
            line.shader_type(block).text(" has locations, and no buffer here holds it: if it is vertex input, remove ");
            line.text("`encode`; else name the shader that declares its buffer")
        }
        WholeProblem::NotAVertex => line
            .shader_type(block)
            .text(" is vertex input, so it has no elements and no `base`: compare a struct with all of it"),
    }
}
