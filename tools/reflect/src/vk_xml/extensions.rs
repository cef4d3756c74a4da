//! Reads what each version and each extension requires.

use std::collections::BTreeSet;

use roxmltree::Node;

use super::error::Result;
use super::model::Registry;
use super::nodes::{all_children, attribute, children, is_vulkan, providers};

pub(super) fn add(registry: &mut Registry, root: Node<'_, '_>) -> Result<()> {
    for provider in providers(root).filter(|provider| is_vulkan(*provider)) {
        let Some(name) = public_name(provider) else { continue };
        let extension = registry.extensions.entry(name).or_default();
        for require in children(provider, "require") {
            for ty in children(require, "type") {
                let name = attribute(ty, "name")?;
                extension.types.push(name.to_owned());
                if provider.has_attribute("platform") {
                    registry.platform_types.insert(name.to_owned());
                }
            }
            for constant in children(require, "enum").filter(|constant| !constant.has_attribute("extends")) {
                if let Some(text) = constant.attribute("value") {
                    extension.defines.push((attribute(constant, "name")?.to_owned(), text.to_owned()));
                }
            }
        }
    }
    let own: BTreeSet<&str> = registry.extensions.values().flat_map(|it| &it.types).map(String::as_str).collect();
    let requirements = providers(root).flat_map(|provider| all_children(provider, "require"));
    let required = requirements.flat_map(|require| all_children(require, "type")).filter_map(|ty| ty.attribute("name"));
    registry.foreign_types.extend(required.filter(|name| !own.contains(name)).map(str::to_owned));
    Ok(())
}

/// Newer releases split each version into parts, which the header joins again.
fn public_name(provider: Node<'_, '_>) -> Option<String> {
    match provider.attribute("apitype") {
        Some("internal") => Some(format!("VK_VERSION_{}", provider.attribute("number")?.replace('.', "_"))),
        _ => provider.attribute("name").map(str::to_owned),
    }
}
