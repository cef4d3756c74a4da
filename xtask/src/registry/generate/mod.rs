//! Turns the registry into Rust: the wanted structs and unions, and each type that they mention.

mod names;
mod record;
mod rust_type;

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, bail};

use super::xml::{Enumerant, Registry, Type};

const PREAMBLE: &str = "\
//! Generated from the Vulkan registry by `cargo xtask registry`.
#![no_std]
#![forbid(unsafe_code)]
#![deny(warnings)]
#![allow(non_camel_case_types, non_upper_case_globals)]

use core::ffi::*;

use native_struct_core::*;
";

/// The types of a generated crate.
pub(super) struct Selection<'a> {
    registry: &'a Registry,
    types: BTreeMap<&'a str, &'a Type>,
}

impl<'a> Selection<'a> {
    /// The structs and unions with these names, and every type that they need.
    pub(super) fn new(registry: &'a Registry, records: &'a [String]) -> Result<Self> {
        if let Some(name) = records.iter().find(|name| !matches!(registry.get(name), Some(Type::Record(_)))) {
            bail!("the header defines `{name}`, but the registry does not");
        }
        let mut types = BTreeMap::new();
        let mut pending: Vec<&str> = records.iter().map(String::as_str).collect();
        while let Some(name) = pending.pop().map(|name| registry.canonical(name)) {
            if let Some(ty) = registry.get(name).filter(|_| rust_type::built_in(name).is_none())
                && types.insert(name, ty).is_none()
            {
                pending.extend(mentions(ty));
            }
        }
        Ok(Self { registry, types })
    }

    /// The names of the structs and unions.
    pub(super) fn records(&self) -> impl Iterator<Item = &'a str> {
        self.types.iter().filter(|(_, ty)| matches!(ty, Type::Record(_))).map(|(name, _)| *name)
    }

    /// The values of the enums.
    pub(super) fn enumerants(&self) -> impl Iterator<Item = &'a Enumerant> {
        self.types.keys().flat_map(|name| self.registry.enumerants(name))
    }

    /// The text of `lib.rs`.
    pub(super) fn library(&self) -> Result<String> {
        let mut code = PREAMBLE.to_owned();
        for (name, ty) in &self.types {
            code.push('\n');
            write_type(&mut code, self.registry, name, ty).with_context(|| format!("cannot write `{name}` in Rust"))?;
        }
        Ok(code)
    }
}

fn mentions(ty: &Type) -> Vec<&str> {
    match ty {
        Type::Record(record) => record.members.iter().map(|member| &*member.declaration.ty.base).collect(),
        Type::Function { output, parameters } => {
            parameters.iter().map(|parameter| &parameter.ty).chain([output]).map(|ty| &*ty.base).collect()
        }
        Type::Typedef(ty) => vec![&ty.base],
        Type::Alias(base) | Type::Bitmask { base } => vec![base],
        Type::Enum | Type::Handle { .. } => Vec::new(),
    }
}

fn write_type(code: &mut String, registry: &Registry, name: &str, ty: &Type) -> Result<()> {
    let newtype =
        |inner| format!("#[derive(NativeType, Clone, Copy)]\n#[repr(transparent)]\npub struct {name}(pub {inner});\n");
    match ty {
        Type::Record(record) => record::write(code, registry, name, record)?,
        Type::Enum => write_enum(code, name, registry.enumerants(name))?,
        Type::Bitmask { base } => *code += &newtype(&**base),
        Type::Handle { is_dispatchable } => *code += &newtype(if *is_dispatchable { "*mut c_void" } else { "u64" }),
        Type::Typedef(ty) => writeln!(code, "pub type {name} = {};", rust_type::raw(registry, ty)?)?,
        Type::Function { output, parameters } => {
            let parameters = parameters.iter().map(|parameter| rust_type::raw(registry, &parameter.ty));
            let parameters = parameters.collect::<Result<Vec<_>>>()?.join(", ");
            let output = Some(rust_type::raw(registry, output)?).filter(|ty| ty != "c_void");
            let output = output.map(|ty| format!(" -> {ty}")).unwrap_or_default();
            writeln!(code, "pub type {name} = Option<unsafe extern \"system\" fn({parameters}){output}>;")?;
        }
        Type::Alias(_) => bail!("it is an alias of itself"),
    }
    Ok(())
}

fn write_enum(code: &mut String, name: &str, values: &[Enumerant]) -> Result<()> {
    writeln!(code, "native_enum! {{\n    pub struct {name}(i32) {{")?;
    values.iter().try_for_each(|Enumerant { name, value, .. }| writeln!(code, "        {name} = {value},"))?;
    Ok(writeln!(code, "    }}\n}}")?)
}
