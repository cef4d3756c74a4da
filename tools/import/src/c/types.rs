//! The Rust type of a C type.

use native_struct_reflect::c::{Convention, Kind, Language, Member, Number, Record, Signature, TypeId, Unit};

use super::catalog::{Catalog, Site};
use crate::model::{Abi, Access, Function, Scalar, Sign, Type};

/// Core has `NativeType` for no function with more parameters.
const MAX_PARAMETERS: usize = 16;

pub(super) struct Types<'a> {
    pub(super) unit: &'a Unit,
    pub(super) catalog: Catalog<'a>,
    pub(super) language: Language,
}

impl<'a> Types<'a> {
    pub(super) fn new(unit: &'a Unit, language: Language) -> Self {
        Self { unit, catalog: Catalog::new(unit, language), language }
    }

    pub(super) fn of(&mut self, id: TypeId, site: Site<'_>) -> Type {
        let unit = self.unit;
        match &unit[id].kind {
            Kind::Void | Kind::Incomplete | Kind::Function(_) => Type::Void,
            Kind::Const(inner) | Kind::Qualified(inner) => self.of(*inner, site),
            Kind::Typedef(inner) => match self.standard_integer(id) {
                Some(scalar) => scalar.into(),
                None if self.is_alias(id) || self.realigned(id).is_some() => Type::Named(self.catalog.key(id, site)),
                None => self.of(*inner, site),
            },
            Kind::Record(_) | Kind::Enum(_) => Type::Named(self.catalog.key(id, site)),
            Kind::Array { element, len } => self.of(*element, site).array(*len),
            // A vector of three has room for four.
            Kind::Vector { element, .. } => self.of(*element, site).array(unit[id].size / unit[*element].size.max(1)),
            Kind::Pointer(pointee) => match unit.kind(*pointee) {
                Kind::Function(signature) => self.callback(signature, site),
                _ if unit.is_const(*pointee) => self.of(*pointee, site).pointer(Access::Const),
                _ => self.of(*pointee, site).pointer(Access::Mut),
            },
            Kind::Number(_) | Kind::Reversed(_) | Kind::Other => {
                self.number(id).map_or_else(|| Type::from(Scalar::U8).array(unit[id].size), Type::from)
            }
        }
    }

    /// Whether Rust has no such type, so that [`of`](Self::of) gives its bytes.
    pub(super) fn is_bytes(&self, id: TypeId) -> bool {
        match self.unit.kind(id) {
            Kind::Array { element, .. } | Kind::Vector { element, .. } => self.is_bytes(*element),
            Kind::Number(_) | Kind::Reversed(_) | Kind::Other => self.number(self.unit.resolve(id)).is_none(),
            _ => false,
        }
    }

    /// The alignment that Rust gives the type. That of a number's typedef, and a vector's, do not carry over.
    pub(super) fn align(&self, id: TypeId) -> usize {
        let own = || self.unit.aliases(id).find(|&alias| self.realigned(alias).is_some());
        let named_by = &self.unit[own().unwrap_or(self.catalog.named_by(self.unit.resolve(id)))];
        match self.unit.kind(id) {
            _ if self.is_bytes(id) => 1,
            Kind::Array { element, .. } | Kind::Vector { element, .. } => self.align(*element),
            // No Rust type is smaller than its alignment, so what holds this one pads it.
            Kind::Record(record) if !named_by.size.is_multiple_of(named_by.align.max(1)) => {
                let natural = record.members.iter().map(|member| self.align(member.ty)).max().unwrap_or(1);
                natural.min(record.pack.unwrap_or(natural))
            }
            _ => named_by.align.max(1),
        }
    }

    /// The record to which the typedef `id` gives another alignment, so that it is a struct of its own.
    pub(super) fn realigned(&self, id: TypeId) -> Option<&'a Record> {
        let (unit, ty) = (self.unit, &self.unit[id]);
        let Kind::Typedef(inner) = ty.kind else { return None };
        let is_own = ty.align != unit[inner].align && ty.size.is_multiple_of(ty.align.max(1));
        unit.record(id).filter(|_| is_own && self.catalog.named_by(unit.resolve(id)) != id)
    }

    /// Whether a typedef is worth its name. An array is written out, since its accessors go by its spelling.
    fn is_alias(&self, id: TypeId) -> bool {
        let name = self.unit[id].name.as_deref().unwrap_or_default();
        let is_internal = name.starts_with("__")
            || name.starts_with("std::")
            || matches!(name, "uchar" | "ushort" | "uint" | "ulong")
            || self.unit[id].location.is_none();
        !is_internal && !self.is_bytes(id) && matches!(self.unit.kind(id), Kind::Number(_) | Kind::Pointer(_))
    }

    /// The type of `uint32_t`, of `size_t`, or of the names that C++ and Linux have for them.
    fn standard_integer(&self, id: TypeId) -> Option<Scalar> {
        let ty = &self.unit[id];
        let name = ty.name.as_deref()?;
        let name = name.strip_prefix("std::").or(name.strip_prefix("__kernel_")).unwrap_or(name);
        let own_sign = match self.unit.kind(id) {
            Kind::Number(Number::Signed) => Sign::Signed,
            Kind::Number(Number::Unsigned) => Sign::Unsigned,
            _ => return None,
        };
        let fixed = Scalar::Fixed(own_sign, ty.size);
        let is_linux = name.strip_prefix("__u").or(name.strip_prefix("__s")) == Some(&(ty.size * 8).to_string());
        // A header may give one of these names to another type.
        match Scalar::of_standard_name(name) {
            Some(Scalar::Size(sign)) if sign == own_sign => Some(Scalar::Size(sign)),
            scalar => (is_linux || scalar == Some(fixed)).then_some(fixed),
        }
    }

    fn number(&self, id: TypeId) -> Option<Scalar> {
        let ty = &self.unit[id];
        let Kind::Number(number) = ty.kind else { return None };
        let sign = match (number, ty.size) {
            (Number::Signed, 1 | 2 | 4 | 8 | 16) => Sign::Signed,
            (Number::Unsigned, 1 | 2 | 4 | 8 | 16) => Sign::Unsigned,
            (Number::Char, 1) => return Some(Scalar::CChar),
            (Number::Bool, 1) => return Some(Scalar::Bool),
            (Number::BrainFloat, 2) => return Some(Scalar::U16),
            (Number::Float, 2) => return Some(Scalar::F16),
            (Number::Float, 4) => return Some(Scalar::F32),
            (Number::Float, 8) => return Some(Scalar::F64),
            _ => return None,
        };
        // OpenCL's integers have one size on every target.
        let name = ty.name.as_deref().filter(|_| self.language != Language::OpenCl).unwrap_or_default();
        Some(match name.trim_start_matches("unsigned ") {
            "short" => Scalar::CShort(sign),
            "int" => Scalar::CInt(sign),
            "long" => Scalar::CLong(sign),
            "long long" => Scalar::CLongLong(sign),
            _ => Scalar::Fixed(sign, ty.size),
        })
    }

    /// A function that Rust cannot call stays a plain pointer.
    fn callback(&mut self, signature: &Signature, site: Site<'_>) -> Type {
        let Signature { result, parameters, is_variadic, convention } = signature;
        let is_callable = !is_variadic
            && parameters.len() <= MAX_PARAMETERS
            && parameters.iter().chain([result]).all(|&id| self.is_passed_as_in_c(id));
        let abi = match convention {
            Convention::C if is_callable => Abi::C,
            Convention::Stdcall if is_callable => Abi::System,
            _ => return Type::Void.pointer(Access::Const),
        };
        let parameters = parameters.iter().map(|parameter| self.of(*parameter, site)).collect();
        Type::Callback(Box::new(Function { abi, parameters, output: self.of(*result, site) }))
    }

    /// Whether a call passes the Rust type as it does the C one. The same bytes are not enough for that: integers that
    /// stand for a float, a vector or padding travel in other registers.
    fn is_passed_as_in_c(&self, id: TypeId) -> bool {
        let id = self.unit.resolve(id);
        match &self.unit[id].kind {
            Kind::Void | Kind::Pointer(_) | Kind::Enum(_) => true,
            Kind::Number(Number::BrainFloat) => false,
            Kind::Number(_) => self.number(id).is_some_and(|scalar| scalar != Scalar::F16),
            // An array that has a name is a complex number.
            Kind::Array { element, .. } => self.unit[id].name.is_none() && self.is_passed_as_in_c(*element),
            // C++ passes a class by its address if it has a destructor, and the reader does not say which have.
            Kind::Record(_) if self.language.is_cpp() => false,
            Kind::Record(record) => {
                let is_plain = |member: &Member| member.declared_align.is_none() && self.is_passed_as_in_c(member.ty);
                record.members.iter().all(is_plain) && !self.has_gap(id, record)
            }
            _ => false,
        }
    }

    /// Whether C leaves more room than alignment explains, as an unnamed bitfield does. Rust needs a field for that.
    fn has_gap(&self, id: TypeId, record: &Record) -> bool {
        let (align, mut end) = (self.align(id), 0_usize);
        for member in &record.members {
            if member.offset() > end.next_multiple_of(self.align(member.ty).min(align)) {
                return true;
            }
            end = end.max(member.bits.end.div_ceil(8));
        }
        self.unit[id].size > end.next_multiple_of(align)
    }
}

/// Whether the type is a typedef of a pointer to a struct that is never defined.
pub(super) fn is_handle(unit: &Unit, id: TypeId) -> bool {
    let Kind::Typedef(direct) = unit[id].kind else { return false };
    matches!(unit[direct].kind, Kind::Pointer(pointee) if matches!(unit.kind(pointee), Kind::Incomplete))
}
