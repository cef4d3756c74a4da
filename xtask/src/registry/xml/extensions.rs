//! Reads what each `<extension>` requires.

use anyhow::Result;
use roxmltree::Node;

use super::{Registry, attribute, children};

#[derive(Default)]
pub(crate) struct Extension {
    /// The names of its types.
    pub(crate) types: Vec<String>,
    /// Its macros, such as its name and its revision, each with its C text.
    pub(crate) defines: Vec<(String, String)>,
}

pub(super) fn add(registry: &mut Registry, root: Node<'_, '_>) -> Result<()> {
    for node in children(root, "extensions").flat_map(|list| children(list, "extension")) {
        let Some(name) = node.attribute("name") else { continue };
        let mut extension = Extension::default();
        for require in children(node, "require") {
            for ty in children(require, "type") {
                extension.types.push(attribute(ty, "name")?.to_owned());
            }
            for constant in children(require, "enum").filter(|constant| !constant.has_attribute("extends")) {
                if let Some(text) = constant.attribute("value") {
                    extension.defines.push((attribute(constant, "name")?.to_owned(), text.to_owned()));
                }
            }
        }
        registry.extensions.insert(name.to_owned(), extension);
    }
    Ok(())
}
