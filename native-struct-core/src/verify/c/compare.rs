//! Compares a Rust layout with its C definition, and words each difference.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use super::c_type::{CKind, CType, Definition, Record, Sign};
use super::pairing::{self, Pair};
use super::table;
use crate::verify::report::Section;
use crate::{BitField, Scalar, StructLayout, TypeKind, TypeLayout};

/// Everything in which the two differ, if they do.
pub(super) fn section(layout: &StructLayout, c: &Definition) -> Option<Section> {
    let (name, c_name) = (layout.name(), layout.c_name());
    let mut mismatches = Vec::new();
    if layout.size() != c.size {
        let fix = if layout.size() < c.size { "missing or too narrow" } else { "extra or too wide" };
        let size = layout.size();
        mismatches.push(format!("`{name}` has size {size}, but C has {}: look for a field that is {fix}", c.size));
    }
    if layout.align() != c.align {
        let (align, c_align) = (layout.align(), c.align);
        let repr = if align < c_align { "align" } else { "packed" };
        mismatches.push(format!(
            "`{name}` has alignment {align}, but C has {c_align}: check the field types, or write \
             `#[repr(C, {repr}({c_align}))]`"
        ));
    }
    compare_members(name, layout, &c.record, &mut mismatches);
    (!mismatches.is_empty()).then(|| Section {
        title: format!("`{name}` differs from C's `{c_name}`"),
        mismatches,
        detail: table::side_by_side(layout, c),
    })
}

fn compare_members(owner: &str, layout: &StructLayout, record: &Record, problems: &mut Vec<String>) {
    for pair in pairing::pair(owner, layout, record, problems) {
        let site = Site { label: pair.label(owner), pair: &pair };
        match pair.bit_field {
            Some(bits) => site.compare_bit_field(bits, problems),
            None => site.compare_field(problems),
        }
    }
}

/// The line for a plain field whose member is a bitfield that it cannot stand for, on any target.
pub(super) fn undeclared_bit_field(label: &str, pair: &Pair) -> Option<String> {
    let (member, width) = (&pair.member, pair.member.bits.len());
    let is_whole =
        member.bits.start % 8 == 0 && width % 8 == 0 && (width == pair.field.size() * 8 || !member.is_bit_field);
    (!is_whole).then(|| {
        format!("`{label}` is a whole field, but C's `{}` is a bitfield of {width} bits: use `bits(…)`", member.label())
    })
}

/// The line for a bitfield of the wrong width.
pub(super) fn wrong_width(label: &str, bits: &BitField, pair: &Pair) -> Option<String> {
    let (width, c_name, c_width) = (bits.width(), pair.member.label(), pair.member.bits.len());
    (width as usize != c_width)
        .then(|| format!("`{label}` is {width} bits wide, but C's `{c_name}` is {c_width}: change it in `bits(…)`"))
}

/// The field that a message is about.
struct Site<'a> {
    label: String,
    pair: &'a Pair,
}

impl Site<'_> {
    fn compare_field(&self, problems: &mut Vec<String>) {
        let Self { label, pair: pair @ Pair { offset, field, member, .. } } = self;
        if let Some(problem) = undeclared_bit_field(label, pair) {
            return problems.push(problem);
        }
        if *offset != member.offset() {
            problems.push(format!(
                "`{label}` is at offset {offset}, but C's `{}` is at {}: check the order of the fields, and the ones \
                 before it",
                member.label(),
                member.offset(),
            ));
        }
        if member.is_bit_field {
            problems.extend(self.wrong_kind(field.ty(), &member.ty));
        } else if field.is_padding() || member.name.is_none() {
            // Padding may have any type, and the members of an anonymous record have pairs of their own.
            problems.extend(self.wrong_size(field.ty(), &member.ty));
        } else {
            self.compare_types(label, field.ty(), &member.ty, problems);
        }
    }

    fn compare_bit_field(&self, bits: &BitField, problems: &mut Vec<String>) {
        let Self { label, pair: pair @ Pair { offset, field, member, .. } } = self;
        let start = offset * 8 + bits.position() as usize;
        if start != member.bits.start {
            problems.push(format!(
                "`{label}` starts at bit {start} of the struct, but C's `{}` at bit {}: check the order and the \
                 widths in `bits(…)`",
                member.label(),
                member.bits.start,
            ));
        }
        problems.extend(wrong_width(label, bits, pair));
        if !bits.is_padding() {
            problems.extend(self.wrong_kind(field.ty(), &member.ty));
        }
    }

    /// Compares the field's type, or the type of its elements. `path` leads to a value of that type.
    fn compare_types(&self, path: &str, rust: &TypeLayout, c: &CType, problems: &mut Vec<String>) {
        match (rust.kind(), &c.kind) {
            (TypeKind::Array { element, len }, CKind::Array { element: c_element, len: c_len }) => {
                // A vector of three may have room for four, on either side.
                if len != *c_len && (rust.size() != c.size || element.size() != c_element.size) {
                    return problems
                        .push(self.line(&format!("a dimension is {len}, not {c_len}"), "change its length"));
                }
                let before = problems.len();
                self.compare_types(&format!("{path}[_]"), element, c_element, problems);
                if problems.len() == before {
                    problems.extend(self.wrong_size(rust, c));
                }
            }
            (TypeKind::Array { element, len }, CKind::Record(record))
                if rust.size() == c.size && self.is_vector(rust, element, len, record) => {}
            (TypeKind::Struct(layout), CKind::Record(record)) => {
                problems.extend(self.wrong_size(rust, c));
                compare_members(path, layout, record, problems);
            }
            _ => problems.extend([self.wrong_kind(rust, c), self.wrong_size(rust, c)].into_iter().flatten()),
        }
    }

    /// Whether an array can stand for `record`: a union with such an array in it, or a struct of its elements.
    fn is_vector(&self, array: &TypeLayout, element: &TypeLayout, len: usize, record: &Record) -> bool {
        let agree = |rust, c: &CType| {
            let mut problems = Vec::new();
            self.compare_types("", rust, c, &mut problems);
            problems.is_empty()
        };
        if record.is_union {
            return record.members.iter().any(|member| agree(array, &member.ty));
        }
        record.members.len() == len
            && record.members.iter().enumerate().all(|(index, member)| {
                !member.is_bit_field && member.offset() == index * element.size() && agree(element, &member.ty)
            })
    }

    fn wrong_size(&self, rust: &TypeLayout, c: &CType) -> Option<String> {
        (rust.size() != c.size).then(|| {
            self.line(&format!("size {}, not {}", rust.size(), c.size), &format!("use a type of {} bytes", c.size))
        })
    }

    fn wrong_kind(&self, rust: &TypeLayout, c: &CType) -> Option<String> {
        let fix = match (rust.kind(), &c.kind) {
            (TypeKind::Scalar(Scalar::Unsigned | Scalar::Usize), CKind::Handle) => {
                "use a pointer, or for a handle a newtype of the integer"
            }
            _ => "change its type",
        };
        (!kinds_agree(rust, &c.kind)).then(|| self.line(&format!("{}, not {}", rust_kind(rust), c_kind(&c.kind)), fix))
    }

    fn line(&self, difference: &str, fix: &str) -> String {
        let Self { label, pair: Pair { field, member, .. } } = self;
        format!(
            "`{label}` is `{}`, but C's `{}` is `{}` ({difference}): {fix}",
            field.ty(),
            member.label(),
            member.ty.name
        )
    }
}

/// Whether a Rust type that is not an array or a struct reads C's bytes as C means them.
fn kinds_agree(rust: &TypeLayout, c: &CKind) -> bool {
    let scalar = match rust.kind() {
        TypeKind::Scalar(scalar) => scalar,
        TypeKind::Pointer => return matches!(c, CKind::Pointer | CKind::Handle),
        TypeKind::Opaque | TypeKind::Marker => return true,
        TypeKind::Array { .. } | TypeKind::Struct(_) => return false,
    };
    match (scalar, c) {
        (Scalar::Signed | Scalar::Isize, CKind::Integer(sign)) => *sign != Sign::Unsigned,
        (Scalar::Unsigned | Scalar::Usize, CKind::Integer(sign)) => *sign != Sign::Signed,
        // Vulkan's non-dispatchable handles are 64-bit integers, declared as pointers where those are as wide.
        (Scalar::Unsigned | Scalar::Usize, CKind::Handle) => !matches!(&*rust.to_string(), "u32" | "u64" | "usize"),
        (Scalar::Unsigned | Scalar::Bool, CKind::Bool) | (Scalar::Bool32, CKind::Integer(_)) => true,
        (Scalar::Float, CKind::Float) => true,
        _ => false,
    }
}

fn rust_kind(ty: &TypeLayout) -> &'static str {
    match ty.kind() {
        TypeKind::Scalar(Scalar::Signed | Scalar::Isize) => "a signed integer",
        TypeKind::Scalar(Scalar::Unsigned | Scalar::Usize) => "an unsigned integer",
        TypeKind::Scalar(Scalar::Float) => "a float",
        TypeKind::Scalar(Scalar::Bool | Scalar::Bool32) => "a boolean",
        TypeKind::Pointer => "a pointer",
        TypeKind::Array { .. } => "an array",
        TypeKind::Struct(layout) if layout.is_union() => "a union",
        TypeKind::Struct(_) | TypeKind::Marker | TypeKind::Opaque => "a struct",
    }
}

fn c_kind(kind: &CKind) -> &'static str {
    match kind {
        CKind::Integer(Sign::Signed) => "a signed integer",
        CKind::Integer(Sign::Unsigned) => "an unsigned integer",
        CKind::Integer(Sign::Either) => "an integer",
        CKind::Bool => "a `_Bool`",
        CKind::Float => "a float",
        CKind::Pointer | CKind::Handle => "a pointer",
        CKind::Array { .. } => "an array",
        CKind::Record(record) if record.is_union => "a union",
        CKind::Record(_) | CKind::Incomplete => "a struct",
        CKind::Other => "a type that Rust lacks",
    }
}
