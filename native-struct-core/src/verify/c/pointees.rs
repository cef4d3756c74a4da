//! Compares what pointers point to, and the signatures of callbacks.

use std::boxed::Box;
use std::format;
use std::string::String;
use std::vec::Vec;

use native_struct_reflect::c::{Convention, Kind, Number, Signature, TypeId, Unit};

use super::kinds;
use super::rust_types::{Dictionary, Spelled};
use crate::__private::CKind;
use crate::__private::internals::{Pointee, Role, TypeName, array_kind};
use crate::TypeLayout;

/// The most parameters that the type of a callback field can have.
const MAX_PARAMETERS: usize = 16;

/// What a strict comparison needs beside the two types.
pub(super) struct Strictness {
    pub(super) dictionary: Dictionary,
    /// Whether `extern "system"` differs from `extern "C"` on the target.
    pub(super) is_system_stdcall: bool,
}

/// Something behind a pointer. `place` says where, such as "the target" or "parameter 2".
pub(super) enum Finding {
    Differs {
        place: String,
        difference: String,
        fix: &'static str,
    },
    /// Two types that both have a description, and are for the caller to compare.
    Described {
        place: String,
        rust: TypeLayout,
        c: TypeId,
    },
}

/// The size that the elements of a counted pointer must have. There is none if C does not say.
pub(super) fn element_size(unit: &Unit, pointer: TypeId) -> Option<usize> {
    let Kind::Pointer(target) = unit.kind(pointer) else { return None };
    (!matches!(unit.kind(*target), Kind::Void | Kind::Incomplete | Kind::Function(_))).then_some(unit[*target].size)
}

/// Compares a Rust pointer, which points to `pointee`, with the C pointer `c`.
///
/// A counted pointer may give a type to C's `void`.
pub(super) fn compare(
    unit: &Unit,
    strict: &Strictness,
    pointee: &Pointee,
    c: TypeId,
    is_counted: bool,
) -> Vec<Finding> {
    let mut walk = Walk { unit, strict, findings: Vec::new() };
    let Kind::Pointer(target) = *unit.kind(c) else { return Vec::new() };
    match Spelled::parse((pointee.pointer_name)()) {
        Spelled::Pointer { is_const, target: name } => {
            walk.constness("the target", is_const.filter(|_| pointee.states_constness), target);
            if !(is_counted && matches!(unit.kind(target), Kind::Void)) {
                walk.target("the target", name, pointee.sizes.first().copied(), target);
            }
        }
        function => walk.function("", &function, pointee.sizes, target),
    }
    walk.findings
}

struct Walk<'a> {
    unit: &'a Unit,
    strict: &'a Strictness,
    findings: Vec<Finding>,
}

impl Walk<'_> {
    fn differs(&mut self, place: &str, difference: String, fix: &'static str) {
        self.findings.push(Finding::Differs { place: place.into(), difference, fix });
    }

    fn is_other(&mut self, place: &str, name: &str, c: TypeId) {
        let difference = format!("is `{}`, not `{}`", without_paths(name), self.unit.spell(c));
        self.differs(place, difference, "change its type");
    }

    fn constness(&mut self, place: &str, is_const: Option<bool>, c: TypeId) {
        match (is_const, self.unit.is_const(c)) {
            _ if matches!(self.unit.kind(c), Kind::Function(_)) => {}
            (Some(true), false) => self.differs(place, "is `const` only in Rust".into(), "use `*mut` or `PtrMut`"),
            (Some(false), true) => self.differs(place, "is `const` only in C".into(), "use `*const` or `Ptr`"),
            _ => {}
        }
    }

    /// Compares what a pointer points to, where C may have a type that no value has.
    fn target(&mut self, place: &str, name: &str, size: Option<usize>, c: TypeId) {
        let is_opaque = match self.unit.kind(c) {
            Kind::Incomplete => true,
            Kind::Record(class) => class.is_virtual,
            Kind::Function(signature) => !has_rust_twin(self.unit, signature),
            _ => false,
        };
        let has_data = self.strict.dictionary.find(name, size).is_some_and(|ty| ty.size() > 0);
        match Spelled::parse(name) {
            Spelled::Void if is_opaque => {}
            Spelled::Named if is_opaque && !has_data => {}
            _ if matches!(self.unit.kind(c), Kind::Incomplete) => {
                let difference =
                    format!("is `{}`, but C does not define `{}`", without_paths(name), self.unit.spell(c));
                self.differs(place, difference, "point to `c_void`, or include the definition");
            }
            _ => self.value(place, name, size, c),
        }
    }

    /// Compares the Rust type of this name, whose size may be known.
    fn value(&mut self, place: &str, name: &str, size: Option<usize>, c: TypeId) {
        let inside = |what| format!("{what} of {place}");
        match (Spelled::parse(name), self.unit.kind(c)) {
            (Spelled::Void, Kind::Void) => {}
            (Spelled::Pointer { is_const, target: name }, &Kind::Pointer(target)) => {
                self.constness(&inside("the target"), is_const, target);
                self.target(&inside("the target"), name, None, target);
            }
            (function @ Spelled::Function { .. }, &Kind::Pointer(target)) => {
                self.function(place, &function, &[], target)
            }
            (Spelled::Void | Spelled::Pointer { .. } | Spelled::Function { .. }, _)
            | (_, Kind::Void | Kind::Function(_)) => self.is_other(place, name, c),
            (spelled, kind) => match (self.describe(name, size), spelled, kind) {
                (Some(rust), ..) => self.findings.push(Finding::Described { place: place.into(), rust, c }),
                (None, Spelled::Array { element, len }, &Kind::Array { element: c_element, len: c_len })
                    if len == c_len =>
                {
                    self.value(&inside("an element"), element, size.and_then(|size| size.checked_div(len)), c_element);
                }
                (None, Spelled::Array { .. }, _) if kinds::of_type(self.unit, c) != CKind::Struct => {
                    self.is_other(place, name, c);
                }
                _ => self.size(place, size, c),
            },
        }
    }

    /// The descriptor of a type, or of an array of such.
    fn describe(&self, name: &str, size: Option<usize>) -> Option<TypeLayout> {
        let Spelled::Array { element, len } = Spelled::parse(name) else {
            return self.strict.dictionary.find(name, size);
        };
        let element: &TypeLayout = Box::leak(self.describe(element, None)?.into());
        let (name, kind) = (TypeName::Array(element, len), array_kind(element, len));
        Some(TypeLayout { name, size: element.size() * len, kind, role: Role::Plain, ..*element })
    }

    fn size(&mut self, place: &str, size: Option<usize>, c: TypeId) {
        if let Some(size) = size.filter(|size| *size != self.unit[c].size) {
            self.differs(place, format!("has size {size}, not {}", self.unit[c].size), "change its type");
        }
    }

    /// Compares a callback with the target of a C pointer. `outer` is empty for the field itself.
    fn function(&mut self, outer: &str, rust: &Spelled<'_>, sizes: &[usize], c: TypeId) {
        let place = |what: &str| if outer.is_empty() { what.into() } else { format!("{what} of {outer}") };
        let (Spelled::Function { abi, parameters, result }, Kind::Function(signature)) = (rust, self.unit.kind(c))
        else {
            let difference = format!("is a function, not `{}`", self.unit.spell(c));
            return self.differs(&place("the target"), difference, "change its type");
        };
        self.convention(&place("the function"), abi, signature);
        let (count, c_count) = (parameters.len(), signature.parameters.len());
        if signature.is_variadic && c_count > 0 {
            self.differs(&place("the function"), "is variadic only in C".into(), "use `*const c_void`");
        } else if count != c_count {
            let difference = format!("has {count} parameter(s), not {c_count}");
            self.differs(&place("the function"), difference, "change its signature");
        } else {
            for (index, (name, c)) in parameters.iter().zip(&signature.parameters).enumerate() {
                self.value(&place(&format!("parameter {}", index + 1)), name, sizes.get(index + 1).copied(), *c);
            }
        }
        self.value(&place("the result"), result, sizes.first().copied(), signature.result);
    }

    fn convention(&mut self, place: &str, abi: &str, signature: &Signature) {
        let is_stdcall = abi.starts_with("stdcall") || abi.starts_with("system") && self.strict.is_system_stdcall;
        let fix = match signature.convention {
            Convention::C if is_stdcall || abi == "Rust" => "use `extern \"C\"`",
            Convention::Stdcall if !is_stdcall => "use `extern \"system\"`",
            Convention::Other => "wrap it in a type that implements `NativeType` by hand",
            Convention::C | Convention::Stdcall => return,
        };
        self.differs(place, format!("is `extern \"{abi}\"`, which is not C's calling convention"), fix);
    }
}

/// Whether a field can surely have a function type that Rust calls as C does. Only numbers and pointers are sure to travel
/// in the same registers on both sides.
fn has_rust_twin(unit: &Unit, signature: &Signature) -> bool {
    let is_plain = |&id: &TypeId| match unit.kind(id) {
        Kind::Number(Number::Float | Number::BrainFloat) => matches!(unit[id].size, 4 | 8),
        Kind::Void | Kind::Number(_) | Kind::Pointer(_) | Kind::Enum(_) => true,
        _ => false,
    };
    let Signature { result, parameters, is_variadic, convention } = signature;
    !is_variadic
        && *convention != Convention::Other
        && parameters.len() <= MAX_PARAMETERS
        && parameters.iter().chain([result]).all(is_plain)
}

/// Turns `*mut core::ffi::c_void` into `*mut c_void`.
fn without_paths(name: &str) -> String {
    let pieces = name.split_inclusive(|character: char| !(character.is_alphanumeric() || "_:{}".contains(character)));
    pieces.map(|piece| piece.rsplit("::").next().unwrap_or(piece)).collect()
}
