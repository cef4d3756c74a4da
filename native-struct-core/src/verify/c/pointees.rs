//! Compares what pointers point to, and the signatures of callbacks.

use std::format;
use std::string::String;
use std::vec::Vec;

use native_struct_reflect::c::{Convention, Kind, Number, Signature, TypeId, Unit};

use super::known_types::{Knowledge, KnownTypes};
use crate::__private::internals::{Abi, AnyType, Callback, Pointee, TypeName};
use crate::{NativeType, TypeLayout};

/// The most parameters that the type of a callback field can have.
const MAX_PARAMETERS: usize = 16;

const TARGET: &str = "the target";
const FUNCTION: &str = "the function";
const SHOW_HIDDEN: &str = "bound the parameter by `NativeType`, or also check a struct that has a field of this type";

/// What the comparison needs beside the two types.
pub(super) struct PointeeRules {
    /// `const` must agree too, and `void` stands only for `void`.
    pub(super) is_strict: bool,
    pub(super) types: KnownTypes,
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
        rust: &'static TypeLayout,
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
    rules: &PointeeRules,
    pointee: &Pointee,
    c: TypeId,
    is_counted: bool,
) -> Vec<Finding> {
    let mut level = Level { unit, rules, findings: Vec::new() };
    match (pointee, unit.kind(c)) {
        (&Pointee::Data { target: rust, is_const }, &Kind::Pointer(target)) => {
            level.constness(is_const, target);
            if !(is_counted && matches!(unit.kind(target), Kind::Void)) {
                level.target(rust, target);
            }
        }
        (Pointee::Function(callback), &Kind::Pointer(target)) => level.callback(callback, target),
        _ => {}
    }
    level.findings
}

/// What lies directly behind one pointer.
struct Level<'a> {
    unit: &'a Unit,
    rules: &'a PointeeRules,
    findings: Vec<Finding>,
}

impl Level<'_> {
    fn differs(&mut self, place: &str, difference: String, fix: &'static str) {
        self.findings.push(Finding::Differs { place: place.into(), difference, fix });
    }

    fn constness(&mut self, is_const: Option<bool>, c: TypeId) {
        match (is_const, self.unit.is_const(c)) {
            _ if !self.rules.is_strict || matches!(self.unit.kind(c), Kind::Function(_)) => {}
            (Some(true), false) => self.differs(TARGET, "is `const` only in Rust".into(), "use `*mut` or `PtrMut`"),
            (Some(false), true) => self.differs(TARGET, "is `const` only in C".into(), "use `*const` or `Ptr`"),
            _ => {}
        }
    }

    /// Compares what a pointer points to, where C may have a type that no value has.
    fn target(&mut self, rust: AnyType, c: TypeId) {
        let is_opaque = match self.unit.kind(c) {
            Kind::Incomplete => true,
            Kind::Record(class) => class.is_virtual,
            Kind::Function(signature) => !has_rust_twin(self.unit, signature),
            _ => false,
        };
        let has_data = rust.size > 0 && matches!(self.rules.types.get(rust), Knowledge::Described(_));
        let is_untyped =
            matches!(self.rules.types.get(rust), Knowledge::Void) || matches!(self.unit.kind(c), Kind::Void);
        // Without `strict`, a struct that C only declares says as little as `void` does.
        if is_opaque && !has_data
            || !self.rules.is_strict && (is_untyped || matches!(self.unit.kind(c), Kind::Incomplete))
        {
            return;
        }
        if matches!(self.unit.kind(c), Kind::Incomplete) {
            let difference = format!("is `{}`, but C does not define `{}`", name_of(rust), self.unit.spell(c));
            return self.differs(TARGET, difference, "point to `c_void`, or include the definition");
        }
        self.value(TARGET, rust, c);
    }

    fn value(&mut self, place: &str, rust: AnyType, c: TypeId) {
        let c_size = self.unit[c].size;
        match (self.rules.types.get(rust), self.unit.kind(c)) {
            (Knowledge::Void, Kind::Void) => {}
            // A result of `!` has no value either.
            (Knowledge::Foreign, Kind::Void) if rust.size == 0 => {}
            (Knowledge::Void, _) | (_, Kind::Void | Kind::Function(_)) => {
                self.differs(place, format!("is `{}`, not `{}`", name_of(rust), self.unit.spell(c)), "change its type");
            }
            (Knowledge::Described(rust), _) => self.findings.push(Finding::Described { place: place.into(), rust, c }),
            _ if rust.size != c_size => {
                self.differs(place, format!("has size {}, not {c_size}", rust.size), "change its type");
            }
            (Knowledge::Foreign, _) => {}
            (Knowledge::Hidden, _) => {
                let difference = format!("is `{}`, which the derive did not see", name_of(rust));
                self.differs(place, difference, SHOW_HIDDEN);
            }
        }
    }

    fn callback(&mut self, rust: &Callback, c: TypeId) {
        let Kind::Function(signature) = self.unit.kind(c) else {
            return self.differs(TARGET, format!("is a function, not `{}`", self.unit.spell(c)), "change its type");
        };
        self.convention(rust.abi, signature.convention);
        let (count, c_count) = (rust.parameters.len(), signature.parameters.len());
        if signature.is_variadic && c_count > 0 {
            self.differs(FUNCTION, "is variadic only in C".into(), "use `*const c_void`");
        } else if count != c_count {
            self.differs(FUNCTION, format!("has {count} parameter(s), not {c_count}"), "change its signature");
        } else {
            for (index, (rust, c)) in rust.parameters.iter().zip(&signature.parameters).enumerate() {
                self.value(&format!("parameter {}", index + 1), *rust, *c);
            }
        }
        self.value("the result", rust.result, signature.result);
    }

    fn convention(&mut self, abi: Abi, c: Convention) {
        let is_stdcall = abi == Abi::System && self.rules.is_system_stdcall;
        let fix = match c {
            Convention::C if is_stdcall => "use `extern \"C\"`",
            Convention::Stdcall if !is_stdcall => "use `extern \"system\"`",
            Convention::Other => "wrap it in a type that implements `NativeType` by hand",
            Convention::C | Convention::Stdcall => return,
        };
        let abi = if abi == Abi::System { "system" } else { "C" };
        self.differs(FUNCTION, format!("is `extern \"{abi}\"`, which is not C's calling convention"), fix);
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

/// The type's name, printed as that of a field's type is.
fn name_of(ty: AnyType) -> TypeLayout {
    TypeLayout { name: TypeName::Compiler(ty.name), ..*u8::__TYPE }
}
