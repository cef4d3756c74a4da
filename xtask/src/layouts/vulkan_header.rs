//! Renders one extension of the registry as a C header, for an extension that no packaged header has.

use std::collections::HashSet;
use std::fmt::Write;

use anyhow::{Result, bail};
use native_struct_reflect::vk_xml::{Record, Registry, Type};

/// The extension's types, those that they need, and its macros.
///
/// It adds `S_TYPE_OF_<struct>` for each struct with a tag.
pub(super) fn render(registry: &Registry, extension: &str) -> Result<String> {
    let extension = registry.extension(extension)?;
    let mut header = Header { registry, declared: HashSet::new(), text: "#include <stdint.h>\n".to_owned() };
    for (name, text) in &extension.defines {
        writeln!(header.text, "#define {name} {text}")?;
    }
    // No member has the type `VkObjectType`, but each handle has a value of it.
    for name in extension.types.iter().map(String::as_str).chain(["VkObjectType"]) {
        header.declare(name)?;
    }
    Ok(header.text)
}

struct Header<'a> {
    registry: &'a Registry,
    declared: HashSet<String>,
    text: String,
}

impl Header<'_> {
    /// Declares a type once, after the types that it needs.
    fn declare(&mut self, name: &str) -> Result<()> {
        let Some(ty) = self.registry.get(name).filter(|_| self.declared.insert(name.to_owned())) else { return Ok(()) };
        match ty {
            Type::Alias(target) => self.typedef(name, target, target),
            Type::Typedef(target) => self.typedef(name, &target.base, &target.to_string()),
            Type::Bitmask { base } => {
                self.declare(&name.replace("Flags", "FlagBits"))?;
                self.typedef(name, base, base)
            }
            // As with `VK_USE_64_BIT_PTR_DEFINES` set to 0. The pointer that 64-bit targets default to has this layout.
            Type::Handle { is_dispatchable: false } => self.typedef(name, "uint64_t", "uint64_t"),
            Type::Enum => self.enumeration(name),
            Type::Record(record) => self.record(name, record),
            Type::Handle { is_dispatchable: true } | Type::Function { .. } => {
                bail!("cannot render a type like `{name}`")
            }
        }
    }

    fn typedef(&mut self, name: &str, needs: &str, text: &str) -> Result<()> {
        self.declare(needs)?;
        Ok(writeln!(self.text, "typedef {text} {name};")?)
    }

    fn enumeration(&mut self, name: &str) -> Result<()> {
        writeln!(self.text, "typedef enum {name} {{")?;
        for enumerant in self.registry.enumerants(name) {
            writeln!(self.text, "    {} = {},", enumerant.name, enumerant.value)?;
        }
        for (alias, target) in self.registry.value_aliases(name) {
            writeln!(self.text, "    {alias} = {target},")?;
        }
        Ok(writeln!(self.text, "}} {name};")?)
    }

    fn record(&mut self, name: &str, record: &Record) -> Result<()> {
        for member in &record.members {
            self.declare(&member.declaration.ty.base)?;
            if let Some(tag) = &member.value {
                writeln!(self.text, "#define S_TYPE_OF_{name} {tag}")?;
            }
        }
        writeln!(self.text, "typedef {} {name} {{", if record.is_union { "union" } else { "struct" })?;
        for member in &record.members {
            writeln!(self.text, "    {};", member.declaration)?;
        }
        Ok(writeln!(self.text, "}} {name};")?)
    }
}
