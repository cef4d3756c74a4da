//! Compares a Rust type with a shader's, level by level.

use native_struct_names as names;

use super::fields::{Look, RustField, RustFields, declares, placed_by, wrapped_field};
use super::numbers::{Vector, compare_matrix, is_number};
use super::pairing::Pairing;
use super::sides::{Sides, Window};
use super::unpaired;
use crate::check::comparison::mismatch::{
    Difference, FieldOf, FieldProblem, MemberProblem, Mismatch, Mismatches, Move, PlacedBy,
};
use crate::model::layout::{Role, ShaderHint, Shape, StructLayout, TypeKind, TypeLayout};
use crate::model::placement::Placed;
use crate::model::shader::model::{Array, Length, Number, Type};
use crate::model::shader::value::Value;
use crate::text::is_same_text;

pub(super) struct Comparison<'c, 's, 'a> {
    /// The names of the fields that hold a matrix as an array of rows.
    pub(super) row_major_fields: &'c [&'c str],
    pub(super) findings: &'c mut Mismatches<'s, 'a>,
}

/// A Rust type where it is used.
#[derive(Clone, Copy)]
pub(super) struct RustValue {
    pub(super) placed: Placed,
    pub(super) holds_rows: bool,
    /// It is an element, so four components may stand for three.
    pub(super) is_element: bool,
    /// It is an array of encoded structs that no struct holds, so each is placed by its own `encode`.
    pub(super) has_encoded_items: bool,
    /// For the outermost type, what the user said of it, and the size of its GPU bytes.
    pub(super) outermost: Option<(Window, usize)>,
}

/// The field above the one that is being compared.
#[derive(Clone, Copy)]
struct Previous {
    /// The member that it stands for.
    member: Option<usize>,
    /// How far it must move.
    shift: i128,
}

impl<'a> Comparison<'_, '_, 'a> {
    /// Reports what differs within structs, and returns what differs around them.
    pub(super) const fn values(&mut self, rust: RustValue, shader: Value<'a>) -> Option<Difference> {
        let rust = RustValue { placed: rust.placed.unpadded(), ..rust };
        let (placed, shape) = (rust.placed, rust.placed.shape());
        let is_plain = matches!(placed.ty.role, Role::Plain);
        match (shape, shader.ty()) {
            (Shape::Struct(layout), Type::Struct(_)) => self.structs(rust, layout, shader),
            _ if matches!(rust.outermost, Some((Window { base: 1.., .. }, _))) => Some(Difference::Type),
            // Either side may wrap a value in a struct to pad it.
            (_, Type::Struct(_)) => match shader.wrapped() {
                Some(inner) => self.values(rust, inner),
                None => Some(Difference::Type),
            },
            (Shape::Struct(layout), _) => match wrapped_field(layout, placed.by) {
                Some(field) => self.values(RustValue { is_element: rust.is_element, ..self.rust_of(&field) }, shader),
                None => Some(Difference::Type),
            },
            (Shape::Scalar, Type::Scalar(number)) if is_number(placed, *number) => None,
            (Shape::Scalar, Type::Address) if is_number(placed, Number::ADDRESS) => None,
            (Shape::Vector { .. }, Type::Vector(number, len)) => {
                Vector::new(*number, *len).compare(placed, rust.is_element)
            }
            (Shape::Array { is_matrix: true, .. }, Type::Array(_)) if is_plain => {
                Some(Difference::Hint(ShaderHint::Matrix))
            }
            (Shape::Vector { .. }, Type::Array(array)) if is_plain => self.arrays(rust, array, shader),
            (Shape::Array { .. }, Type::Array(array)) => self.arrays(rust, array, shader),
            (Shape::Array { .. }, Type::Vector(..) | Type::Matrix(_))
                if matches!(placed.hint, Some(ShaderHint::Array)) =>
            {
                Some(Difference::Hint(ShaderHint::Array))
            }
            (Shape::Array { .. }, Type::Matrix(matrix)) if !rust.has_encoded_items => {
                compare_matrix(placed, rust.holds_rows, matrix)
            }
            _ => Some(Difference::Type),
        }
    }

    const fn arrays(&mut self, rust: RustValue, array: &Array, shader: Value<'a>) -> Option<Difference> {
        let Some(mut element) = rust.placed.element() else { return Some(Difference::Type) };
        if rust.has_encoded_items {
            (element.placed, element.stride) = (Placed::of(element.placed.ty), uploaded_stride(element.placed.ty));
        }
        let inner = RustValue { placed: element.placed, is_element: true, outermost: None, ..rust };
        let difference = self.values(inner, shader.part(array.element));
        match (array.len, difference) {
            (Length::Unknown, _) => Some(Difference::UnknownLength),
            (Length::Fixed(len), _) if len != element.len => Some(Difference::Type),
            (_, None) => stride_difference(element.placed, element.stride, array.stride),
            (_, difference) => difference,
        }
    }

    const fn structs(
        &mut self,
        rust: RustValue,
        layout: &'static StructLayout,
        shader: Value<'a>,
    ) -> Option<Difference> {
        let Type::Struct(theirs) = shader.ty() else { return Some(Difference::Type) };
        let window = if let Some((window, _)) = rust.outermost { window } else { Window::NESTED };
        if let Some(member) = shader.sole_member(window.base)
            && let Type::Struct(_) = shader.part(member.ty).ty()
            && !declares(layout, member.name, Look::Struct)
        {
            let outermost = match rust.outermost {
                Some((window, size)) => Some((Window { base: window.base - member.offset, ..window }, size)),
                None => None,
            };
            return self.structs(RustValue { outermost, ..rust }, layout, shader.part(member.ty));
        }
        let fields = RustFields::new(layout, rust.placed.by);
        let pairing = Pairing::new(Sides { fields, owner: shader, members: theirs.members, window });
        let found_before = self.findings.count();
        let paired = self.fields(&pairing);
        if paired < theirs.members.len() {
            let size = if let Some((_, size)) = rust.outermost { size } else { rust.placed.size() };
            unpaired::report_members(&pairing, size, self.findings);
        }
        if paired == 0 && window.is_partial && self.findings.count() == found_before {
            self.findings.add(Mismatch::NothingCompared(layout));
        }
        None
    }

    /// Compares each field with its member. Returns how many different members those are, at least.
    const fn fields(&mut self, pairing: &Pairing<'a>) -> usize {
        let mut fields = pairing.sides.fields;
        let mut previous = Previous { member: None, shift: 0 };
        // No member from `unseen` on has been paired.
        let (mut paired, mut unseen) = (0, 0);
        while let Some(field) = fields.next() {
            let subject = FieldOf { owner: fields.layout(), field: field.layout };
            match pairing.member_for(&field, unseen) {
                Some(index) if index >= unseen || !is_taken(pairing, &field, index) => {
                    if index >= unseen {
                        (paired, unseen) = (paired + 1, index + 1);
                    }
                    let shift = self.pair(pairing, &field, index, previous);
                    previous = Previous { member: Some(index), shift };
                }
                _ if !pairing.needs_member(&field) => {}
                _ => {
                    if let Some(problem) = unpaired::field_problem(&pairing.sides, &field) {
                        self.findings.add(Mismatch::Field(subject, problem));
                    }
                }
            }
        }
        paired
    }

    /// Compares the name, the offset and the type of a field with its member's. Returns how far the field must move.
    const fn pair(&mut self, pairing: &Pairing<'a>, field: &RustField, index: usize, previous: Previous) -> i128 {
        let sides = &pairing.sides;
        let (owner, by, twin) = (sides.fields.layout(), sides.fields.placed_by(), sides.member(index));
        let (subject, theirs) = (FieldOf { owner, field: field.layout }, twin.member.offset);
        if theirs < sides.window.base {
            self.findings.add(Mismatch::Member(owner, twin, MemberProblem::BeforeBase(sides.window.base)));
            return previous.shift;
        }
        if let Some(name) = twin.member.name
            && !is_same_text(name, field.layout.c_name)
            && !(field.layout.is_padding() && names::is_alike(name, field.layout.name))
        {
            self.findings.add(Mismatch::Field(subject, FieldProblem::Named(name)));
            if field.offset.is_none() {
                return previous.shift;
            }
        }
        let Some(ours) = sides.offset_of(field) else {
            self.findings.add(Mismatch::Field(subject, FieldProblem::NotInShader));
            return previous.shift;
        };
        let shift = theirs as i128 - ours as i128;
        if shift != 0 {
            let fix = advise_move(pairing, index, shift, previous);
            self.findings.add(Mismatch::Field(subject, FieldProblem::Offset { ours, theirs, fix }));
        }
        let difference = match field.layout.hint {
            Some(hint) if !hint.fits(field.layout.ty) => Some(Difference::Hint(hint)),
            _ => self.values(self.rust_of(field), twin.value),
        };
        if let Some(difference) = difference {
            self.findings.add(Mismatch::Field(subject, FieldProblem::Type(twin.value, difference, by)));
        }
        shift
    }

    const fn rust_of(&self, field: &RustField) -> RustValue {
        let mut names = self.row_major_fields;
        while let [name, rest @ ..] = names
            && !is_same_text(name, field.layout.name)
        {
            names = rest;
        }
        let holds_rows = !names.is_empty();
        RustValue { placed: field.placed, holds_rows, is_element: false, has_encoded_items: false, outermost: None }
    }
}

/// What `ty` is an array of, at any depth, or else `ty` itself.
pub(super) const fn innermost(ty: &'static TypeLayout) -> Placed {
    if let TypeKind::Array { element, .. } = ty.kind { innermost(element) } else { Placed::of(ty) }
}

/// The bytes from one `ty` to the next when a slice of them is uploaded.
pub(super) const fn uploaded_stride(ty: &'static TypeLayout) -> usize {
    match (ty.role, ty.kind) {
        (Role::Plain, TypeKind::Array { element, len }) => uploaded_stride(element).saturating_mul(len),
        _ => Placed::of(ty).stride(),
    }
}

pub(super) const fn stride_difference(element: Placed, rust: usize, shader: usize) -> Option<Difference> {
    match (Shape::of(element.ty, None), placed_by(element.by)) {
        _ if rust == shader => None,
        (Shape::Struct(layout), PlacedBy::Rust) => Some(Difference::StructStride { layout, rust, shader }),
        _ => Some(Difference::Stride { rust, shader }),
    }
}

/// Whether a field above `field` stands for the member too.
const fn is_taken(pairing: &Pairing<'_>, field: &RustField, index: usize) -> bool {
    let mut fields = pairing.sides.fields.layout().fields;
    while let [other, rest @ ..] = fields
        && !is_same_text(other.name, field.layout.name)
    {
        if is_same_text(other.c_name, field.layout.c_name) && pairing.sides.members[index].name.is_some() {
            return true;
        }
        fields = rest;
    }
    false
}

const fn advise_move<'a>(pairing: &Pairing<'a>, index: usize, shift: i128, previous: Previous) -> Move<'a> {
    let sides = &pairing.sides;
    let mut before = index;
    while before > 0 && !pairing.is_paired(before - 1) {
        before -= 1;
    }
    match (before.checked_sub(1), previous.member, sides.fields.placed_by()) {
        (_, _, PlacedBy::Shader) => Move::By(shift, PlacedBy::Shader),
        (None, None, _) if index == 0 && shift > 0 => Move::WithBase(sides.window.base.saturating_add(shift as usize)),
        (None, None, by) => Move::By(shift, by),
        (None, Some(_), _) => Move::ToFront,
        (Some(theirs), Some(ours), by) if theirs == ours => Move::By(shift - previous.shift, by),
        (Some(theirs), _, _) => Move::After(sides.member(theirs)),
    }
}
