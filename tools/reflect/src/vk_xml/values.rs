//! Reads each `<enum>`: the values of enums, those that versions and extensions add to them, and the constants.

use roxmltree::Node;

use super::error::{Error, Result};
use super::model::{Enumerant, Registry};
use super::nodes::{attribute, children, is_vulkan, providers};

/// Each extension owns a block of values, which start here.
const FIRST_EXTENSION_VALUE: i128 = 1_000_000_000;
const VALUES_PER_EXTENSION: i128 = 1000;

pub(super) fn add(registry: &mut Registry, root: Node<'_, '_>) -> Result<()> {
    for group in children(root, "enums") {
        let owner = matches!(group.attribute("type"), Some("enum" | "bitmask")).then(|| attribute(group, "name"));
        let owner = owner.transpose()?;
        if group.attribute("bitwidth") == Some("64") {
            registry.wide_enums.extend(owner.map(str::to_owned));
        }
        for node in children(group, "enum") {
            add_value(registry, node, owner, None)?;
            if let (Some(owner), Some(aliased)) = (owner, node.attribute("alias")) {
                let alias = (attribute(node, "name")?.to_owned(), aliased.to_owned());
                registry.value_aliases.entry(owner.to_owned()).or_default().push(alias);
            }
        }
    }
    for provider in providers(root).filter(|provider| is_vulkan(*provider)) {
        for node in children(provider, "require").flat_map(|require| children(require, "enum")) {
            add_value(registry, node, node.attribute("extends"), provider.attribute("number"))?;
        }
    }
    Ok(())
}

fn add_value(registry: &mut Registry, node: Node<'_, '_>, owner: Option<&str>, extension: Option<&str>) -> Result<()> {
    let name = attribute(node, "name")?.to_owned();
    let value = value(node, extension).map_err(|error| error.context(format!("in the value `{name}`")))?;
    let Some(value) = value else { return Ok(()) };
    match owner {
        None => drop(registry.constants.insert(name, value)),
        Some(owner) => {
            let values = registry.enumerants.entry(registry.canonical(owner).to_owned()).or_default();
            // Several extensions may add the same value.
            if values.iter().all(|known| known.name != name) {
                values.push(Enumerant { name, value, comment: node.attribute("comment").map(str::to_owned) });
            }
        }
    }
    Ok(())
}

/// The whole number that `node` defines. An alias, a reference, a string or a float has none.
fn value(node: Node<'_, '_>, extension: Option<&str>) -> Result<Option<i128>> {
    if let Some(position) = node.attribute("bitpos") {
        let bit = 1_u64.checked_shl(position.parse()?).ok_or_else(|| Error::new("the bit is past 63"))?;
        return Ok(Some(bit.into()));
    }
    if let Some(offset) = node.attribute("offset") {
        let extension = node.attribute("extnumber").or(extension).ok_or_else(|| Error::new("it is in no extension"))?;
        let extension: u32 = extension.parse()?;
        let block = FIRST_EXTENSION_VALUE + (i128::from(extension) - 1) * VALUES_PER_EXTENSION;
        let magnitude = block + i128::from(offset.parse::<u32>()?);
        return Ok(Some(if node.attribute("dir") == Some("-") { -magnitude } else { magnitude }));
    }
    Ok(node.attribute("value").and_then(|text| match text.strip_prefix("0x") {
        Some(digits) => i128::from_str_radix(digits, 16).ok(),
        None => text.trim_end_matches('U').parse().ok(),
    }))
}
