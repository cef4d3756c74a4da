//! Picks from the XML tree.

use roxmltree::Node;

use super::error::{Error, Result};

/// The children with this tag, for whichever API.
pub(super) fn all_children<'a, 'xml>(
    parent: Node<'a, 'xml>,
    tag: &'static str,
) -> impl Iterator<Item = Node<'a, 'xml>> {
    parent.children().filter(move |node| node.has_tag_name(tag))
}

/// The children with this tag that apply to Vulkan.
pub(super) fn children<'a, 'xml>(parent: Node<'a, 'xml>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'xml>> {
    all_children(parent, tag).filter(|node| is_vulkan(*node))
}

pub(super) fn is_vulkan(node: Node<'_, '_>) -> bool {
    let allows_vulkan = |apis: &str| apis.split(',').any(|api| api == "vulkan");
    ["api", "supported"].iter().filter_map(|key| node.attribute(*key)).all(allows_vulkan)
}

/// The versions and the extensions, for whichever API.
pub(super) fn providers<'a, 'xml>(root: Node<'a, 'xml>) -> impl Iterator<Item = Node<'a, 'xml>> {
    let extensions = all_children(root, "extensions").flat_map(|list| all_children(list, "extension"));
    all_children(root, "feature").chain(extensions)
}

pub(super) fn attribute<'a>(node: Node<'a, '_>, key: &str) -> Result<&'a str> {
    node.attribute(key).ok_or_else(|| Error::new(format!("a <{}> has no `{key}`", node.tag_name().name())))
}

/// The parts of an attribute that is a list.
pub(super) fn list(attribute: Option<&str>) -> Vec<String> {
    attribute.into_iter().flat_map(|list| list.split(',')).map(str::to_owned).collect()
}

/// The text of the first element inside `node` that has this tag.
pub(super) fn tagged<'a>(node: Node<'a, '_>, tag: &str) -> Option<&'a str> {
    node.descendants().skip(1).find(|inner| inner.has_tag_name(tag))?.text()
}

/// The C code of an element: its text, without tags and comments.
pub(super) fn code(node: Node<'_, '_>) -> String {
    let parts = node.children().filter(|child| !child.is_comment() && !child.has_tag_name("comment"));
    parts.filter_map(|child| child.text()).collect::<Vec<_>>().join(" ")
}
