//! Spells a C type in Rust.

use anyhow::{Result, ensure};

use crate::registry::xml::{Access, CType, Registry, Type};

/// The types that the generated crate does not define, by their C names.
const BUILT_IN: &[(&str, &str)] = &[
    ("void", "c_void"),
    ("char", "c_char"),
    ("int", "c_int"),
    ("float", "f32"),
    ("double", "f64"),
    ("int8_t", "i8"),
    ("int16_t", "i16"),
    ("int32_t", "i32"),
    ("int64_t", "i64"),
    ("uint8_t", "u8"),
    ("uint16_t", "u16"),
    ("uint32_t", "u32"),
    ("uint64_t", "u64"),
    ("size_t", "usize"),
    ("VkBool32", "Bool32"),
];

pub(super) fn built_in(c_name: &str) -> Option<&'static str> {
    BUILT_IN.iter().find(|(c, _)| *c == c_name).map(|(_, rust)| *rust)
}

/// The built-in Rust integer behind any typedefs and bitmasks, with its width unless that depends on the target.
pub(super) fn integer(registry: &Registry, c_name: &str) -> Option<(&'static str, Option<u32>)> {
    match registry.get(registry.canonical(c_name)) {
        Some(Type::Typedef(ty)) if ty.pointers.is_empty() => integer(registry, &ty.base),
        Some(Type::Bitmask { base }) => integer(registry, base),
        _ => {
            let rust = built_in(c_name)?;
            Some((rust, rust.strip_prefix(['i', 'u'])?.parse().ok()))
        }
    }
}

/// Whether the type is a struct or union with a pointer in it, and so has a lifetime.
pub(super) fn borrows(registry: &Registry, c_name: &str) -> bool {
    let Some(Type::Record(record)) = registry.get(registry.canonical(c_name)) else { return false };
    let mut types = record.members.iter().map(|member| &member.declaration.ty);
    types.any(|ty| !ty.pointers.is_empty() || borrows(registry, &ty.base))
}

/// The named type, with `lifetime` if it has one.
pub(super) fn named(registry: &Registry, c_name: &str, lifetime: &str) -> Result<String> {
    if let Some(rust) = built_in(c_name) {
        return Ok(rust.to_owned());
    }
    let name = registry.canonical(c_name);
    ensure!(registry.get(name).is_some(), "`{name}` is defined neither in the registry nor in a video.xml beside it");
    Ok(if borrows(registry, name) { format!("{name}<{lifetime}>") } else { name.to_owned() })
}

/// The type with raw pointers, as a typedef or a function has them.
pub(super) fn raw(registry: &Registry, ty: &CType) -> Result<String> {
    Ok(ty.pointers.iter().fold(named(registry, &ty.base, "'static")?, |target, access| match access {
        Access::Const => format!("*const {target}"),
        Access::Mut => format!("*mut {target}"),
    }))
}

/// `target` behind pointers that borrow for `'a`.
pub(super) fn borrowed(target: String, pointers: &[Access]) -> String {
    pointers.iter().fold(target, |target, access| match access {
        Access::Const => format!("Ptr<'a, {target}>"),
        Access::Mut => format!("PtrMut<'a, {target}>"),
    })
}
