//! The words of each fix: what is wrong, a colon, and what to do.

use super::fix::{Fix, Flaw, Gap, PadTarget, Text, next_padding};
use crate::check::spelling::Spelling;
use crate::model::layout::rule::{Language, ShaderRule};
use crate::model::layout::{FieldLayout, Scalar, ShaderHint, Shape, StructLayout, TypeKind, TypeLayout, TypeName};
use crate::model::placement::Placed;
use crate::model::placement::scalars::substitute;
use crate::text::Message;

#[inline]
pub(super) const fn write_fix(text: &mut Text, owner: &StructLayout, rule: &ShaderRule, fix: Fix) {
    Line { text, owner, rule }.write(fix);
}

struct Line<'a> {
    text: &'a mut Text,
    owner: &'a StructLayout,
    rule: &'a ShaderRule,
}

impl Line<'_> {
    #[inline]
    const fn write(&mut self, fix: Fix) {
        match fix {
            Fix::Retype { field, placed, flaw, leaf_size } => self.retype(field, placed, flaw, leaf_size),
            Fix::Pad { target, reached, needed, gap } => self.pad(target, reached, needed, gap),
            Fix::FillTail { bytes, old } => self.fill_tail(bytes, old),
            Fix::RemoveAlign { needed, is_certain } => {
                self.owner_name();
                self.numbers(" has alignment ", self.owner.align, needed);
                self.text.text("remove `align(…)` from its `repr`");
                self.text.text(if is_certain { "" } else { ", if it has one" });
            }
            Fix::RemoveHint { field, hint } => write_wrong_hint(self.text.member(self.owner.name, field.name), hint),
            Fix::Encode { field, next } => {
                self.text.member(self.owner.name, field.name).text(" ends in padding, where ").text(self.rule.name);
                self.text.text(" puts the next member, at ").number(next).text(", and Rust cannot: write `encode(");
                self.text.text(self.rule.name).text(")` in place of `layout(…)`, and upload with `gpu_bytes`");
            }
            Fix::Union => {
                self.owner_name().text(" is a union, which shader rules do not cover: make it a struct");
            }
        }
    }

    #[inline]
    const fn retype(&mut self, field: &FieldLayout, placed: Placed, flaw: Flaw, leaf_size: usize) {
        let language = self.rule.language;
        self.text.member(self.owner.name, field.name);
        match flaw {
            Flaw::Scalar(ty) => write_lacking_scalar(self.text, ty, language),
            Flaw::Stride { actual, needed, .. } => self.numbers(" has stride ", actual, needed),
            Flaw::Size { actual, needed } => self.numbers(" has size ", actual, needed),
            Flaw::Alignment { actual, needed } => self.numbers(" has alignment ", actual, needed),
            Flaw::Foreign(ty) => return write_foreign(self.text, ty),
            Flaw::EmptyArray => return write_empty_array(self.text, Some(self.rule)),
            Flaw::LongVector(len) => return write_long_vector(self.text, len, language),
        }
        self.new_type(placed, leaf_size);
        self.text.text(match (flaw, language) {
            (Flaw::Stride { may_be_matrix: true, .. }, _) => {
                " (if it is a matrix, mark it `#[native(matrix)]` instead)"
            }
            (Flaw::Scalar(TypeLayout { kind: TypeKind::Scalar(Scalar::Unsigned), size: 1, .. }), _) => {
                " (if it is padding, start its name with `_` instead)"
            }
            (Flaw::Scalar(TypeLayout { kind: TypeKind::Scalar(Scalar::Bool), .. }), Language::OpenCl) => {
                " (and change the kernel's `bool` to `uchar`, as a kernel's arguments may hold no `bool`)"
            }
            _ => "",
        });
    }

    /// Writes the type that has the bytes of `placed`.
    #[inline]
    const fn new_type(&mut self, placed: Placed, leaf_size: usize) {
        let (mut spelling, mut leaf) = (Spelling::new(), placed.unpadded());
        while let Some(element) = leaf.element() {
            match leaf.shape() {
                Shape::Array { is_matrix: true, .. } => spelling.matrix(element.len, element.stride),
                Shape::Array { .. } => spelling.array(element.len, element.stride),
                _ => spelling.vector(element.len),
            };
            leaf = element.placed.unpadded();
        }
        let is_number = matches!(leaf.shape(), Shape::Scalar);
        match substitute(self.rule.language, leaf.ty) {
            Some(number) if is_number => spelling.number(number.kind, number.size),
            _ => spelling.named(name_of(leaf.ty), Some(leaf_size)),
        };

        spelling.write(self.text.text("change its type to `"));
        self.text.text("`");
        if let (None, Some(needed)) = (placed.hint, spelling.needed_hint(is_number)) {
            self.text.text(" with ").text(needed.attribute());
        }
        // Only glam has these names, and a fix names no crate but the field's own.
        self.text.text(match (name_of(placed.ty).as_bytes(), placed.ty.kind, spelling.is_widened()) {
            (b"Mat3", TypeKind::Array { .. }, true) => ", or to `Mat3A`",
            (b"Mat3A", TypeKind::Array { .. }, false) => ", or to `Mat3`",
            (b"Vec3A", TypeKind::Array { .. }, _) => ", or to `Vec3`",
            _ => "",
        });
    }

    #[inline]
    const fn pad(&mut self, target: PadTarget, reached: usize, needed: usize, gap: Gap) {
        let (actual, is, would_be, place) = match target {
            PadTarget::Field { field, .. } => {
                self.text.member(self.owner.name, field.name);
                (field.offset, " is at ", " would move to ", "before it")
            }
            PadTarget::End => {
                self.owner_name();
                (self.owner.size, " has size ", " would get size ", "at its end")
            }
        };
        if actual != needed {
            self.numbers(is, actual, needed);
        } else if reached != needed {
            self.numbers(would_be, reached, needed);
        } else {
            self.text.text(" has padding ").text(place).text(" that is too strictly aligned: ");
        }

        match next_padding(gap.old) {
            None => {
                self.text.text("add `_pad").number(gap.ordinal);
                self.text.text(": [u8; ").number(gap.bytes).text("]` ").text(place);
            }
            Some((first, rest)) if gap.bytes > 0 => {
                self.text.text("change `").text(first.name).text("` to `[u8; ").number(gap.bytes).text("]`");
                self.remove_padding(rest, ", and ");
            }
            Some(_) => {
                self.remove_padding(gap.old, "");
            }
        }
        if let PadTarget::Field { needs_attribute: true, .. } = target {
            self.text.text(" (the shader needs `@align(16)` on it)");
        }
    }

    #[inline]
    const fn fill_tail(&mut self, bytes: usize, old: &'static [FieldLayout]) {
        self.owner_name().text(" ends in padding, where ");
        self.text.text(self.rule.name).text(" can put the next member and Rust cannot: ");
        if self.remove_padding(old, "") {
            self.text.text(", and ");
        }
        self.text.text("end it with `tail_padding: ");
        match bytes {
            1 => self.text.text("u8"),
            2 => self.text.text("u16"),
            4 => self.text.text("u32"),
            6 => self.text.text("[u16; 3]"),
            _ => self.text.text("[u8; ").number(bytes).text("]"),
        };
        self.text.text("`, both here and in the shader");
    }

    /// Returns whether there was any.
    #[inline]
    const fn remove_padding(&mut self, fields: &'static [FieldLayout], lead: &str) -> bool {
        let Some((first, mut rest)) = next_padding(fields) else { return false };
        self.text.text(lead).text("remove `").text(first.name).text("`");
        while let Some((field, tail)) = next_padding(rest) {
            self.text.text(", and remove `").text(field.name).text("`");
            rest = tail;
        }
        true
    }

    #[inline]
    const fn owner_name(&mut self) -> &mut Text {
        self.text.text("`").text(self.owner.name).text("`")
    }

    #[inline]
    const fn numbers(&mut self, verb: &str, actual: usize, needed: usize) {
        self.text.text(verb).number(actual).text(", ").text(self.rule.name).text(" needs ").number(needed).text(": ");
    }
}

/// Says why a field cannot hold the scalar or pointer `ty`, up to the advice.
pub(crate) const fn write_lacking_scalar<const N: usize>(text: &mut Message<N>, ty: &TypeLayout, language: Language) {
    let TypeKind::Scalar(scalar) = ty.kind else {
        text.text(" holds a pointer, which a shader cannot follow: for an index or a device address, ");
        return;
    };
    text.text(" holds `").text(name_of(ty)).text("`, ");
    match (scalar, language) {
        (Scalar::Bool, Language::OpenCl) => text.text("whose size OpenCL C leaves to each device: "),
        (Scalar::Bool, _) => text.text("which is one byte where a shader reads four: "),
        (Scalar::Isize | Scalar::Usize, _) => text.text("whose size depends on the target: "),
        _ => text.text("which ").text(language.name()).text(" lacks: "),
    };
}

pub(crate) const fn write_foreign<const N: usize>(text: &mut Message<N>, ty: &TypeLayout) {
    text.text(match ty.kind {
        TypeKind::Struct(_) => " holds a union, which shader rules do not cover",
        _ => " holds a type whose contents are not known",
    });
    text.text(": use numbers, arrays or a derived struct in its place");
}

pub(crate) const fn write_empty_array<const N: usize>(text: &mut Message<N>, rule: Option<&ShaderRule>) {
    text.text(" has an array of length 0, which stands for a run-time array, and ");
    match rule {
        Some(rule) if !rule.has_runtime_arrays() => text.text(rule.name).text(" has none: give it a length"),
        _ => text.text("only the last member of a buffer can be one: move it there, give it a length"),
    };
    text.text(", or start its name with `_` if the shader does not declare it");
}

pub(crate) const fn write_long_vector<const N: usize>(text: &mut Message<N>, len: usize, language: Language) {
    text.text(" is a vector of ").number(len).text(" numbers, which ").text(language.name());
    text.text(" lacks: remove ").text(ShaderHint::Vector.attribute());
}

pub(crate) const fn write_wrong_hint<const N: usize>(text: &mut Message<N>, hint: ShaderHint) {
    text.text(match hint {
        ShaderHint::Array => " holds a vector type, which is never an array of numbers: remove ",
        ShaderHint::Matrix => " is not 2 to 4 columns of 2 to 4 floats: remove ",
        ShaderHint::Vector => " is not 2, 3, 4, 8 or 16 numbers: remove ",
    });
    text.text(hint.attribute());
}

/// The name of a scalar, a struct or a math type. Other names cannot be had at compile time.
#[inline]
const fn name_of(ty: &TypeLayout) -> &'static str {
    if let TypeName::Fixed(name) | TypeName::Newtype(name) = ty.name { name } else { "_" }
}
