//! The words of each fix.

use super::fix::{Fix, Flaw, Gap, Spot, Text, next_padding};
use super::rule::ShaderRule;
use super::spelling::{Spelling, name_of};
use crate::layout::{FieldLayout, Scalar, ShaderHint, StructLayout, TypeKind, TypeLayout};

/// One line of the error: what is wrong, a colon, and what to do.
pub(super) struct Line<'a> {
    pub(super) text: &'a mut Text,
    pub(super) owner: &'a StructLayout,
    pub(super) rule: &'a ShaderRule,
}

impl Line<'_> {
    pub(super) const fn write(&mut self, fix: Fix) {
        match fix {
            Fix::Retype { field, hint, flaw, spelling } => self.retype(field, hint, flaw, spelling),
            Fix::Pad { spot, reached, needed, gap } => self.pad(spot, reached, needed, gap),
            Fix::FillTail { bytes, old } => {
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
            Fix::RemoveAlign { needed, is_certain } => {
                self.owner_name();
                self.numbers(" has alignment ", self.owner.align, needed);
                self.text.text("remove `align(…)` from its `repr`").text(if is_certain {
                    ""
                } else {
                    ", if it has one"
                });
            }
            Fix::RemoveHint { field, hint } => {
                self.text.member(self.owner.name, field.name).text(match hint {
                    ShaderHint::Array => " holds a vector type, which is never an array of numbers: remove ",
                    ShaderHint::Matrix => " is not 2 to 4 columns of 2 to 4 floats: remove ",
                    ShaderHint::Vector => " is not 2, 3, 4, 8 or 16 numbers: remove ",
                });
                self.text.text(hint.attribute());
            }
            Fix::Union => {
                self.owner_name().text(" is a union, which shader rules do not cover: make it a struct");
            }
        }
    }

    const fn retype(&mut self, field: &FieldLayout, hint: Option<ShaderHint>, flaw: Flaw, spelling: Spelling) {
        self.text.member(self.owner.name, field.name);
        match flaw {
            Flaw::Scalar(ty) => self.missing_scalar(ty),
            Flaw::Stride { actual, needed, .. } => self.numbers(" has stride ", actual, needed),
            Flaw::Size { actual, needed } => self.numbers(" has size ", actual, needed),
            Flaw::Alignment { actual, needed } => self.numbers(" has alignment ", actual, needed),
            Flaw::Foreign(ty) => {
                self.text.text(match ty.kind {
                    TypeKind::Struct(_) => " holds a union, which shader rules do not cover",
                    _ => " holds a type whose contents are not known",
                });
                self.text.text(": use numbers, arrays or a derived struct in its place");
                return;
            }
        }
        spelling.write(self.text.text("change its type to "), field.ty, hint, &self.rule.language);
        self.text.text(match flaw {
            Flaw::Stride { may_be_matrix: true, .. } => " (if it is a matrix, mark it `#[native(matrix)]` instead)",
            Flaw::Scalar(TypeLayout { kind: TypeKind::Scalar(Scalar::Unsigned), size: 1, .. }) => {
                " (if it is padding, start its name with `_` instead)"
            }
            _ => "",
        });
    }

    const fn missing_scalar(&mut self, ty: &TypeLayout) {
        if let TypeKind::Scalar(scalar) = ty.kind {
            self.text.text(" holds `").text(name_of(ty)).text("`, ");
            match scalar {
                Scalar::Bool => self.text.text("which is one byte where a shader reads four: "),
                Scalar::Isize | Scalar::Usize => self.text.text("whose size depends on the target: "),
                _ => self.text.text("which ").text(self.rule.language.name).text(" lacks: "),
            };
        } else {
            self.text.text(" holds a pointer, which a shader cannot follow: for an index or a device address, ");
        }
    }

    const fn pad(&mut self, spot: Spot, reached: usize, needed: usize, gap: Gap) {
        let (actual, is, would_be, place) = match spot {
            Spot::Before { field, .. } => {
                self.text.member(self.owner.name, field.name);
                (field.offset, " is at ", " would move to ", "before it")
            }
            Spot::End => {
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
        if let Spot::Before { needs_attribute: true, .. } = spot {
            self.text.text(" (the shader needs `@align(16)` on it)");
        }
    }

    /// Returns whether there was any.
    const fn remove_padding(&mut self, fields: &'static [FieldLayout], lead: &str) -> bool {
        let Some((first, rest)) = next_padding(fields) else { return false };
        self.text.text(lead).text("remove `").text(first.name).text("`");
        let mut rest = rest;
        while let Some((field, tail)) = next_padding(rest) {
            self.text.text(", and remove `").text(field.name).text("`");
            rest = tail;
        }
        true
    }

    const fn owner_name(&mut self) -> &mut Text {
        self.text.text("`").text(self.owner.name).text("`")
    }

    const fn numbers(&mut self, verb: &str, actual: usize, needed: usize) {
        self.text.text(verb).number(actual).text(", ").text(self.rule.name).text(" needs ").number(needed).text(": ");
    }
}
