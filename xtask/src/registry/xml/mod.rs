//! The Vulkan registry, `vk.xml`, as data. Whatever belongs only to another API, such as Vulkan SC, is left out.

mod declaration;
mod extensions;
mod types;
mod values;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use roxmltree::{Document, Node};

pub(crate) use self::declaration::{Access, CType, Declaration};
pub(crate) use self::extensions::Extension;

/// The types and numbers of one release.
#[derive(Default)]
pub(crate) struct Registry {
    /// `VK_HEADER_VERSION`, the last number of the release.
    pub(crate) header_version: Option<u32>,
    types: BTreeMap<String, Type>,
    /// The values of each enum, by the enum's name.
    enumerants: BTreeMap<String, Vec<Enumerant>>,
    /// The whole numbers that belong to no enum, such as array lengths.
    constants: BTreeMap<String, i128>,
    /// The second names of each enum's values, as `(alias, target)`, by the enum's name.
    value_aliases: BTreeMap<String, Vec<(String, String)>>,
    extensions: BTreeMap<String, Extension>,
}

/// What a type's name stands for.
pub(crate) enum Type {
    /// Another name of the same type.
    Alias(String),
    /// A struct or a union.
    Record(Record),
    /// An enum, or the bits of a bitmask: see [`Registry::enumerants`].
    Enum,
    /// A set of flags, which is a `VkFlags` or a `VkFlags64`.
    Bitmask { base: String },
    /// An object. A dispatchable one is a pointer, and any other has 64 bits.
    Handle { is_dispatchable: bool },
    /// A plain `typedef`, such as `VkDeviceSize`.
    Typedef(CType),
    /// A pointer to a function.
    Function { output: CType, parameters: Vec<Declaration> },
}

pub(crate) struct Record {
    pub(crate) is_union: bool,
    pub(crate) members: Vec<Member>,
}

pub(crate) struct Member {
    /// `Display` writes it as C, without the semicolon.
    pub(crate) declaration: Declaration,
    /// How many elements it has, outermost pointer first: a member's name, a C expression or `null-terminated`.
    pub(crate) lengths: Vec<String>,
    /// The one enumerant that it must hold, as `sType` must.
    pub(crate) value: Option<String>,
}

pub(crate) struct Enumerant {
    pub(crate) name: String,
    pub(crate) value: i128,
}

impl Registry {
    /// Reads `vk.xml`, and the `video.xml` beside it if there is one, which has the types of the video codecs.
    pub(crate) fn read(vk_xml: &Path) -> Result<Self> {
        let video_xml = Some(vk_xml.with_file_name("video.xml")).filter(|path| path.exists());
        let mut registry = Self::default();
        for path in [Some(vk_xml), video_xml.as_deref()].into_iter().flatten() {
            let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
            registry.add(&text).with_context(|| format!("{} is not a Vulkan registry", path.display()))?;
        }
        Ok(registry)
    }

    /// Adds what the text of one registry file defines.
    pub(super) fn add(&mut self, xml: &str) -> Result<()> {
        let document = Document::parse(xml)?;
        types::add(self, document.root_element())?;
        extensions::add(self, document.root_element())?;
        values::add(self, document.root_element())
    }

    /// The type of this name. There is none for the types of C itself, or of a window system.
    pub(crate) fn get(&self, name: &str) -> Option<&Type> {
        self.types.get(name)
    }

    /// The name that `name` is an alias of, or else `name`.
    pub(crate) fn canonical<'a>(&'a self, mut name: &'a str) -> &'a str {
        // The bound ends a cycle of aliases.
        for _ in 0..self.types.len() {
            let Some(Type::Alias(target)) = self.get(name) else { break };
            name = target;
        }
        name
    }

    /// The values of an enum, with those that extensions add, but without aliases.
    pub(crate) fn enumerants(&self, name: &str) -> &[Enumerant] {
        self.enumerants.get(name).map_or(&[], Vec::as_slice)
    }

    /// The second names that an enum's own declaration gives its values, as `(alias, target)`.
    pub(crate) fn value_aliases(&self, name: &str) -> &[(String, String)] {
        self.value_aliases.get(name).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn extension(&self, name: &str) -> Result<&Extension> {
        self.extensions.get(name).with_context(|| format!("the registry has no extension `{name}`"))
    }

    /// The value of an array's length, which is written as a number or as the name of a constant.
    pub(crate) fn length(&self, written: &str) -> Result<i128> {
        let value = written.parse().ok().or_else(|| self.constants.get(written).copied());
        value.with_context(|| format!("the registry has no constant `{written}`"))
    }
}

/// The children with this tag that apply to Vulkan.
fn children<'a, 'xml>(parent: Node<'a, 'xml>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'xml>> {
    let allows_vulkan = |apis: &str| apis.split(',').any(|api| api == "vulkan");
    parent.children().filter(move |node| {
        node.has_tag_name(tag) && ["api", "supported"].iter().filter_map(|key| node.attribute(*key)).all(allows_vulkan)
    })
}

fn attribute<'a>(node: Node<'a, '_>, key: &str) -> Result<&'a str> {
    node.attribute(key).with_context(|| format!("a <{}> has no `{key}`", node.tag_name().name()))
}
