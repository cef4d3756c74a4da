//! The header's structs and unions as the import tool writes them, with each type that they need.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use native_struct_import::Import;
use native_struct_reflect::vk_xml::{Enumerant, Registry, Type};

pub(super) struct Selection<'a> {
    /// The text of the Rust module.
    pub(super) module: String,
    registry: &'a Registry,
    /// The registry's types that the module declares.
    types: Vec<(&'a str, &'a Type)>,
}

impl<'a> Selection<'a> {
    /// Imports these structs and unions from `vk_xml`, which `registry` was read from.
    pub(super) fn new(vk_xml: &Path, registry: &'a Registry, records: &[String]) -> Result<Self> {
        if let Some(name) = records.iter().find(|name| !matches!(registry.get(name), Some(Type::Record(_)))) {
            bail!("the header defines `{name}`, but the registry does not");
        }
        let generated = Import::new(vk_xml).types(records.join("|")).generate()?;
        let skipped: Vec<_> = generated.skipped().iter().map(ToString::to_string).collect();
        ensure!(skipped.is_empty(), skipped.join("\n"));

        // Vulkan's structs, enums and flags keep their names in Rust.
        let declarations = generated.source().lines().filter_map(|line| line.trim().strip_prefix("pub "));
        let declared: HashSet<_> = declarations.filter_map(|rest| rest.split([' ', '<', '(']).nth(1)).collect();
        if let Some(name) = records.iter().find(|name| !declared.contains(name.as_str())) {
            bail!("the header defines `{name}`, but the import lacks it");
        }
        let types = registry.types().filter(|(name, _)| declared.contains(name)).collect();
        Ok(Self { module: generated.source().to_owned(), registry, types })
    }

    /// The names of the structs and unions.
    pub(super) fn records(&self) -> impl Iterator<Item = &'a str> {
        self.types.iter().filter(|(_, ty)| matches!(ty, Type::Record(_))).map(|(name, _)| *name)
    }

    /// The values of the enums and the flags. Those of 64 bits are variables in C, which no assertion can read.
    pub(super) fn enumerants(&self) -> impl Iterator<Item = &'a Enumerant> {
        let enums = self.types.iter().map(|(name, _)| self.registry.bits_of(name).unwrap_or(name));
        let enums: BTreeSet<_> = enums.filter(|name| !self.registry.is_wide(name)).collect();
        enums.into_iter().flat_map(|name| self.registry.enumerants(name))
    }
}
