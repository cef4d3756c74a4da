//! Says what kind of thing a C type, or a member, is.

use native_struct_reflect::c::{Enum, Kind, Member, Number, Record, TypeId, Unit};

use super::flatten::flatten;
use crate::__private::CKind;

pub(super) fn of_type(unit: &Unit, id: TypeId) -> CKind {
    if unit.aliases(id).any(|alias| unit[alias].name.as_deref() == Some("wchar_t")) {
        return CKind::Integer;
    }
    match unit.kind(id) {
        Kind::Reversed(_) if unit[id].size > 1 => CKind::Reversed,
        Kind::Number(number) | Kind::Reversed(number) => match number {
            Number::Signed => CKind::Signed,
            Number::Unsigned => CKind::Unsigned,
            Number::Char => CKind::Integer,
            Number::Bool => CKind::Bool,
            Number::Float if unit[id].size > size_of::<f64>() => CKind::WideFloat,
            Number::Float => CKind::Float,
            Number::BrainFloat => CKind::BrainFloat,
        },
        Kind::Enum(_) => CKind::Integer,
        Kind::Pointer(pointee) if matches!(unit.kind(*pointee), Kind::Incomplete) => CKind::Handle,
        Kind::Pointer(_) => CKind::Pointer,
        Kind::Array { .. } | Kind::Vector { .. } => CKind::Array,
        Kind::Record(record) if record.is_union => CKind::Union,
        Kind::Record(_) | Kind::Incomplete => CKind::Struct,
        _ => CKind::Other,
    }
}

/// What a record says of all its members.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// gcc marks only the plain numbers of a struct in the other byte order, and not its enums.
    is_reversed: bool,
    /// Vendors take Windows' `RECT` for the rectangle that they declare as unsigned elsewhere.
    is_windows_rectangle: bool,
}

impl Context {
    pub(super) fn of(unit: &Unit, id: TypeId, record: &Record) -> Self {
        let is_reversed = |member: &Member| matches!(unit.kind(innermost(unit, member.ty)), Kind::Reversed(_));
        Self {
            is_reversed: flatten(unit, record).iter().any(|flat| is_reversed(&flat.member)),
            is_windows_rectangle: unit[unit.resolve(id)].name.as_deref() == Some("tagRECT"),
        }
    }

    pub(super) fn kind_of(self, unit: &Unit, member: &Member) -> CKind {
        let is_wide_enum = |id| matches!(unit.kind(id), Kind::Enum(_)) && unit[id].size > 1;
        match unit.kind(member.ty) {
            _ if self.is_reversed && (member.is_bit_field || is_wide_enum(innermost(unit, member.ty))) => {
                CKind::Reversed
            }
            Kind::Enum(values) if member.is_bit_field => sign_of_bits(values, member.bits.len()),
            Kind::Number(Number::Signed) if self.is_windows_rectangle => CKind::Integer,
            _ => of_type(unit, member.ty),
        }
    }
}

/// The sign with which a bitfield of this width reads every value of the enum.
fn sign_of_bits(values: &Enum, width: usize) -> CKind {
    let values = || values.enumerators.iter().map(|enumerator| enumerator.value);
    if values().any(|value| value < 0) {
        CKind::Signed
    } else if values().any(|value| value >> width.saturating_sub(1) == 1) {
        CKind::Unsigned
    } else {
        CKind::Integer
    }
}

/// The type of the innermost elements, or the type itself if it is no array.
fn innermost(unit: &Unit, id: TypeId) -> TypeId {
    match unit.kind(id) {
        Kind::Array { element, .. } => innermost(unit, *element),
        _ => id,
    }
}
