//! Words how one field differs from its member.

use std::format;
use std::string::String;

use native_struct_reflect::c::{TypeId, Unit};

use super::flatten::member_name;
use super::pairs::Pair;
use crate::__private::CKind;
use crate::__private::internals::rust_noun;
use crate::{Scalar, TypeKind, TypeLayout};

/// The field that a message is about.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub(super) unit: &'a Unit,
    pub(super) label: &'a str,
    pub(super) pair: &'a Pair,
    /// Where behind the field's pointer the difference lies. It is empty if it lies in the field.
    pub(super) place: &'a str,
}

impl Subject<'_> {
    pub(super) fn wrong_position(self) -> Option<String> {
        let Self { label, pair: Pair { field, member, .. }, .. } = self;
        let (start, c_start, c_name) = (field.bits().start, member.bits.start, member_name(member));
        (start != c_start).then(|| match field.bit_field {
            Some(_) => format!(
                "`{label}` starts at bit {start} of the struct, but C's `{c_name}` at bit {c_start}: check the order \
                 and the widths in `bits(…)`"
            ),
            None => format!(
                "`{label}` is at offset {}, but C's `{c_name}` is at {}: check the order of the fields, and the ones \
                 before it",
                field.offset,
                member.offset(),
            ),
        })
    }

    pub(super) fn wrong_size(self, rust: &TypeLayout, c: TypeId) -> Option<String> {
        let (size, c_size) = (rust.size(), self.unit[c].size);
        (size != c_size)
            .then(|| self.line(&format!("size {size}, not {c_size}"), &format!("use a type of {c_size} bytes")))
    }

    pub(super) fn wrong_kind(self, rust: &TypeLayout, kind: CKind) -> Option<String> {
        let fix = match (rust.kind(), kind) {
            (TypeKind::Scalar(Scalar::Unsigned | Scalar::Usize), CKind::Handle) => {
                "use a pointer, or for a handle a newtype of the integer"
            }
            (TypeKind::Scalar(Scalar::Unsigned), CKind::Pointer) if rust.size() == size_of::<u64>() => {
                "use a pointer, or `DeviceAddress` for a device's memory"
            }
            (_, CKind::BrainFloat) => "use `half::bf16`, or its bits as a `u16`",
            (_, CKind::Reversed) => "use an array of `u8`, and convert with `from_be_bytes` or `from_le_bytes`",
            (_, CKind::WideFloat | CKind::Other) => "use an array of `u8`",
            _ => "change its type",
        };
        (!kind.accepts(rust)).then(|| self.line(&format!("{}, not {}", rust_noun(rust, None), kind.noun()), fix))
    }

    /// The line for a bitfield that is not read as C reads it.
    pub(super) fn wrong_sign(self) -> Option<String> {
        let Pair { field, kind, .. } = self.pair;
        let (bits, integer) = (field.bit_field?, field.layout.ty());
        let fix = match kind {
            CKind::Signed => format!("write `signed {}: {}`", bits.name(), bits.width()),
            CKind::Unsigned | CKind::Bool => format!("write `unsigned {}: {}`", bits.name(), bits.width()),
            _ => "`bits(…)` cannot stand for it".into(),
        };
        let difference = format!("{}, not {}", rust_noun(integer, Some(bits)), kind.noun());
        (!kind.accepts_bits(bits, integer)).then(|| self.line(&difference, &fix))
    }

    pub(super) fn line(self, difference: &str, fix: &str) -> String {
        let Self { unit, label, pair: Pair { field, member, .. }, place } = self;
        let (ty, c_name, c_type) = (field.layout.ty(), member_name(member), unit.spell(member.ty));
        let place = if place.is_empty() { String::new() } else { format!("{place}: ") };
        format!("`{label}` is `{ty}`, but C's `{c_name}` is `{c_type}` ({place}{difference}): {fix}")
    }
}
