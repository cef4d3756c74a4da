//! Fills a registry from its files.

use std::fs;
use std::path::Path;

use roxmltree::Document;

use super::error::{Error, Result};
use super::model::Registry;
use super::{extensions, types, values};

impl Registry {
    /// Reads `vk.xml`, and the `video.xml` beside it if there is one, which has the types of the video codecs.
    ///
    /// # Errors
    ///
    /// A file cannot be read, or is not a registry.
    pub fn read(vk_xml: &Path) -> Result<Self> {
        let video_xml = Some(vk_xml.with_file_name("video.xml")).filter(|path| path != vk_xml && path.exists());
        let mut registry = Self::default();
        for path in [vk_xml.to_owned()].into_iter().chain(video_xml) {
            let name = path.display();
            let text = fs::read_to_string(&path);
            let text = text.map_err(|error| Error::new(error).context(format!("cannot read {name}")))?;
            registry.add(&text).map_err(|error| error.context(format!("{name} is not a Vulkan registry")))?;
            registry.files.push(path);
        }
        Ok(registry)
    }

    /// Adds what the text of one registry file defines.
    fn add(&mut self, xml: &str) -> Result<()> {
        let document = Document::parse(xml).map_err(Error::new)?;
        types::add(self, document.root_element())?;
        extensions::add(self, document.root_element())?;
        values::add(self, document.root_element())
    }
}

#[cfg(test)]
mod tests {
    use super::super::model::Type;
    use super::*;

    const XML: &str = r#"<registry>
    <types>
      <type category="bitmask" requires="Bits">typedef <type>VkFlags</type> <name>Flags</name>;</type>
      <type category="enum" name="Bits"/>
      <type category="struct" name="Core"><member><type>int</type> <name>a</name><comment>Why.</comment></member></type>
      <type category="struct" name="Added" structextends="Core,Safe"><member><type>int</type> <name>a</name></member></type>
      <type category="struct" name="Safe"><member><type>int</type> <name>a</name></member></type>
    </types>
    <enums name="Bits" type="bitmask" bitwidth="64"><enum name="BIT" bitpos="40"/></enums>
    <feature api="vulkan" apitype="internal" name="VK_BASE_VERSION_1_0" number="1.0">
      <require><type name="Core"/></require>
    </feature>
    <feature api="vulkan" name="VK_VERSION_1_0" number="1.0"/>
    <feature api="vulkansc" name="VKSC_VERSION_1_0" number="1.0">
      <require><type name="Core"/><type name="Safe"/></require>
    </feature>
    <extensions>
      <extension name="VK_EXT_added" number="2" supported="vulkan">
        <require><type name="Added"/></require>
        <require api="vulkansc"><type name="Safe"/></require>
      </extension>
    </extensions>
    </registry>"#;

    fn parse(xml: &str) -> Result<Registry> {
        let mut registry = Registry::default();
        registry.add(xml)?;
        Ok(registry)
    }

    #[test]
    fn types_of_another_api_alone_are_not_listed() {
        let registry = parse(XML).unwrap();
        assert_eq!(registry.types().map(|(name, _)| name).collect::<Vec<_>>(), ["Added", "Bits", "Core", "Flags"]);
    }

    #[test]
    fn version_has_the_types_of_its_internal_parts() {
        let registry = parse(XML).unwrap();
        assert_eq!(registry.extension("VK_VERSION_1_0").unwrap().types, ["Core"]);
        assert_eq!(
            registry.extension("VK_EXT_aded").unwrap_err().to_string(),
            "the registry has no extension `VK_EXT_aded`: the nearest names are `VK_EXT_added` and `VK_VERSION_1_0`"
        );
    }

    #[test]
    fn chains_flags_and_comments_are_read() {
        let registry = parse(XML).unwrap();
        let (Some(Type::Record(core)), Some(Type::Record(added))) = (registry.get("Core"), registry.get("Added"))
        else {
            panic!("both are structs")
        };
        assert_eq!(core.members[0].comment.as_deref(), Some("Why."));
        assert_eq!(added.extends, ["Core", "Safe"]);
        assert_eq!((registry.bits_of("Flags"), registry.is_wide("Bits")), (Some("Bits"), true));
        assert_eq!(registry.enumerants("Bits")[0].value, 1 << 40);
    }

    #[test]
    fn byte_order_mark_and_crlf_change_nothing() {
        let registry = parse(&format!("\u{feff}{}", XML.replace('\n', "\r\n"))).unwrap();
        assert_eq!(registry.types().count(), 4);
    }

    #[test]
    fn error_says_where_it_lies() {
        let error = parse(&XML.replace("bitpos=\"40\"", "bitpos=\"64\"")).unwrap_err();
        assert_eq!(error.to_string(), "in the value `BIT`: the bit is past 63");
    }
}
