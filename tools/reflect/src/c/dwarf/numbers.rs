//! Reads built-in numbers, and the values of enumerators.

use gimli::AttributeValue;

use super::object_file::{Entry, Result};
use crate::c::model::{Kind, Number};

/// What a base type is, unless it is a complex number.
pub(super) fn kind(entry: &Entry, name: &str, is_big_endian: bool) -> Kind {
    let number = match encoding(entry) {
        _ if name == "char" => Number::Char,
        _ if name == "__bf16" => Number::BrainFloat,
        Some(gimli::DW_ATE_signed | gimli::DW_ATE_signed_char) => Number::Signed,
        Some(gimli::DW_ATE_unsigned | gimli::DW_ATE_unsigned_char | gimli::DW_ATE_UTF) => Number::Unsigned,
        Some(gimli::DW_ATE_boolean) => Number::Bool,
        Some(gimli::DW_ATE_float) => Number::Float,
        _ => return Kind::Other,
    };
    let foreign = if is_big_endian { gimli::DW_END_little } else { gimli::DW_END_big };
    match entry.attr_value(gimli::DW_AT_endianity) {
        Some(AttributeValue::Endianity(order)) if order == foreign => Kind::Reversed(number),
        _ => Kind::Number(number),
    }
}

pub(super) fn encoding(entry: &Entry) -> Option<gimli::DwAte> {
    match entry.attr_value(gimli::DW_AT_encoding)? {
        AttributeValue::Encoding(encoding) => Some(encoding),
        _ => None,
    }
}

/// The number that one of CUDA's structs stands for.
pub(super) fn cuda_float(name: &str) -> Option<Number> {
    match name {
        "__half" => Some(Number::Float),
        "__nv_bfloat16" => Some(Number::BrainFloat),
        _ => None,
    }
}

/// Turns gcc's `long unsigned int` into clang's `unsigned long`.
pub(super) fn spelling(name: &str) -> String {
    let mut words: Vec<_> = name.split(' ').collect();
    if words.contains(&"long") || words.contains(&"short") {
        words.retain(|word| *word != "int");
    }
    words.sort_by_key(|word| *word != "unsigned");
    words.join(" ")
}

/// The value of an enumerator, whose enum has `size` bytes.
pub(super) fn enumerator_value(entry: &Entry, size: usize, is_signed: bool) -> Result<i128> {
    let value = match entry.attr_value(gimli::DW_AT_const_value) {
        Some(AttributeValue::Sdata(value)) => i128::from(value),
        value => value.and_then(|value| value.udata_value()).ok_or("an enumerator has over 64 bits")?.into(),
    };
    let unused = 128 - 8 * size.clamp(1, 8);
    Ok(if is_signed { value << unused >> unused } else { (value.cast_unsigned() << unused >> unused).cast_signed() })
}
