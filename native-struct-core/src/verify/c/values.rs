//! Compares the values of enums and constants.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use native_struct_names::is_alike;
use native_struct_reflect::c::{Constant, Kind, Source};
use native_struct_reflect::names::nearest_advice;

use super::definitions::unread;
use crate::verify::Report;
use crate::verify::report::Section;
use crate::{NativeType, NoPadding, Scalar, TypeKind};

/// A Rust value, and the name of its C twin.
pub(super) struct Value {
    /// How a message names it.
    label: String,
    c_name: String,
    number: Constant,
    /// The width of its type.
    bits: u32,
}

impl Value {
    /// Fails unless `T` is a number, a newtype of one or an enum.
    pub(super) fn new<T: NativeType + NoPadding>(label: String, c_name: String, value: &T) -> Result<Self, Report> {
        // SAFETY: `NoPadding` promises that every byte of the value is initialised.
        let bytes = unsafe { core::slice::from_raw_parts(core::ptr::from_ref(value).cast::<u8>(), size_of::<T>()) };
        let append = |word: u128, byte: &u8| word << 8 | u128::from(*byte);
        let word =
            if cfg!(target_endian = "big") { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) };
        let bits = 8 * bytes.len() as u32;
        let number = match (T::__TYPE.kind(), bits) {
            (TypeKind::Scalar(Scalar::Float), 32) => Constant::Real(f32::from_bits(word as u32).into()),
            (TypeKind::Scalar(Scalar::Float), 64) => Constant::Real(f64::from_bits(word as u64)),
            (TypeKind::Scalar(Scalar::Signed | Scalar::Isize), ..=64) => {
                Constant::Integer((word << (128 - bits)).cast_signed() >> (128 - bits))
            }
            (TypeKind::Scalar(scalar), ..=64) if scalar != Scalar::Float => Constant::Integer(word.cast_signed()),
            _ => {
                let fix =
                    "Pass an integer of up to 64 bits, an `f32`, an `f64`, a newtype of one of those, or an enum.";
                return Err(Report::failure(format!("`{}` cannot be compared with `{c_name}`", T::__TYPE), fix.into()));
            }
        };
        Ok(Self { label, c_name, number, bits })
    }

    /// Whether C would store these bits for `constant`. Either side may take them as signed.
    fn is(&self, constant: Constant) -> bool {
        match (self.number, constant) {
            (Constant::Integer(rust), Constant::Integer(c)) => {
                let fits = (-1 << (self.bits - 1)..1 << self.bits).contains(&c);
                fits && (rust - c) % (1 << self.bits) == 0
            }
            (Constant::Integer(_), Constant::Real(_)) => false,
            (Constant::Real(rust), Constant::Integer(c)) => self.is_real(rust, c as f64),
            (Constant::Real(rust), Constant::Real(c)) => self.is_real(rust, c),
        }
    }

    fn is_real(&self, rust: f64, c: f64) -> bool {
        let rounded = if self.bits == 32 { f64::from(c as f32) } else { c };
        rust == rounded || rust.is_nan() && c.is_nan()
    }
}

/// Compares each value with the macro, enumerator or constant of its `c_name`.
pub(super) fn check(source: &Source, target: Option<&str>, title: String, values: &[Value]) -> Result<(), Report> {
    if values.is_empty() {
        return Err(Report::failure(title, "It has no named values, so nothing can be compared.".into()));
    }
    let names: Vec<_> = values.iter().map(|value| value.c_name.as_str()).collect();
    let constants = source.constants(target, &names).map_err(|error| unread(source, error))?;
    let enumerators = if constants.contains(&None) { enumerators(source, target)? } else { Vec::new() };

    let mut mismatches = Vec::new();
    for (value @ Value { label, c_name, number, .. }, constant) in values.iter().zip(constants) {
        // Rust writes `POINT` or `Point` where C may have `cudaFilterModePoint`.
        let alike: Vec<_> = enumerators.iter().filter(|(name, _)| is_alike(name, c_name)).collect();
        match (constant, &alike[..]) {
            (Some(constant), _) | (None, &[&(_, constant)]) if value.is(constant) => {}
            (Some(constant), _) | (None, &[&(_, constant)]) => mismatches.push(format!(
                "{label} is {}, but C's `{c_name}` is {}: change the value",
                spell(*number),
                spell(constant),
            )),
            (None, _) => mismatches.push(format!(
                "{label} is not in C, which has no constant number `{c_name}`: check the name; {}",
                nearest_advice(c_name, enumerators.iter().map(|(name, _)| name.as_str())),
            )),
        }
    }
    let section = (!mismatches.is_empty()).then(|| Section::without_detail(title, mismatches));
    Report::from_sections(section)
}

/// Every enumerator of the source, by the name that reaches it.
fn enumerators(source: &Source, target: Option<&str>) -> Result<Vec<(String, Constant)>, Report> {
    let unit = source.list(target).map_err(|error| unread(source, error))?;
    let mut found = Vec::new();
    for ty in unit.declared.iter().map(|&id| &unit[id]) {
        let Kind::Enum(values) = &ty.kind else { continue };
        let name = ty.name.as_deref().unwrap_or_default();
        let outer = name.rfind("::").map_or("", |at| &name[..at + "::".len()]);
        let scope = if values.is_scoped { format!("{name}::") } else { outer.into() };
        found.extend(values.enumerators.iter().map(|it| (format!("{scope}{}", it.name), Constant::Integer(it.value))));
    }
    Ok(found)
}

fn spell(constant: Constant) -> String {
    match constant {
        Constant::Integer(number) => number.to_string(),
        Constant::Real(number) => format!("{number:?}"),
    }
}
