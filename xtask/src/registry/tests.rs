//! Tests of the whole task: what it writes, what it refuses, and that it catches planted faults.

use super::*;

/// A registry with one member of each shape.
const SHAPES: &str = r#"<registry>
<types>
  <type category="enum" name="Kind"/>
  <type category="struct" name="InfoKHR" alias="Info"/>
  <type category="struct" name="Outer"><member><type>InfoKHR</type> <name>info</name></member></type>
  <type category="struct" name="Broken"><member><type>Window</type> <name>window</name></member></type>
  <type category="struct" name="Info">
    <member values="KIND_INFO"><type>Kind</type> <name>sType</name></member>
    <member api="vulkansc"><type>float</type> <name>elsewhere</name></member>
    <member><type>uint32_t</type> <name>type</name><comment>a: keyword</comment></member>
    <member len="type,null-terminated">const <type>char</type>* const* <name>ppNames</name></member>
    <member><type>size_t</type> <name>size</name></member>
    <member len="\frac{size}{4}" altlen="size / 4">const <type>uint32_t</type>* <name>pCode</name></member>
    <member len="size"><type>void</type>* <name>pData</name></member>
    <member len="2*LENGTH">const <type>uint8_t</type>* <name>pPair</name></member>
    <member><type>char</type> <name>deviceID</name>[<enum>LENGTH</enum>]</member>
    <member len="type"><type>float</type> <name>rows</name>[3][4]</member>
    <member><type>uint32_t</type> <name>customIndex</name>:24</member>
    <member><type>uint32_t</type> <name>mask</name>:8</member>
    <member><type>uint32_t</type> <name>IsLast</name>:1</member>
  </type>
</types>
<enums name="API Constants"><enum name="LENGTH" value="16"/></enums>
<enums name="Kind" type="enum"><enum name="KIND_BIT" bitpos="4"/></enums>
<extensions>
  <extension name="on" number="3" supported="vulkan">
    <require><enum name="KIND_INFO" extends="Kind" offset="7" protect="VK_ENABLE_BETA_EXTENSIONS"/></require>
  </extension>
  <extension name="off" number="4" supported="disabled">
    <require><enum name="KIND_NO" extends="Kind" offset="0"/></require>
  </extension>
</extensions>
</registry>"#;

fn library_of(record: &str) -> Result<String> {
    let registry: Registry = SHAPES.parse()?;
    Selection::new(&registry, &[record.to_owned()])?.library()
}

#[test]
fn members_get_the_attributes_that_a_user_would_write() {
    let library = library_of("Outer").unwrap();
    let info = r#"
pub struct Info<'a> {
    #[native(default = Kind::KIND_INFO)]
    pub s_type: Kind,
    pub r#type: u32,
    #[native(len = r#type)]
    pub pp_names: Ptr<'a, CStrPtr<'a>>,
    pub size: usize,
    #[native(byte_len = size)]
    pub p_code: Ptr<'a, u32>,
    #[native(byte_len = size)]
    pub p_data: PtrMut<'a, u8>,
    pub p_pair: Ptr<'a, u8>,
    #[native(c_name = "deviceID", cstr)]
    pub device_id: [c_char; 16],
    #[native(len = r#type)]
    pub rows: [[f32; 4]; 3],
    #[native(bits(custom_index: 24, mask: 8))]
    pub custom_index_word: u32,
    #[native(bits(is_last: 1 as "IsLast"))]
    pub is_last_word: u32,
}
"#;
    let kind = "Kind(i32) {\n        KIND_BIT = 16,\n        KIND_INFO = 1000002007,\n    }";
    for expected in [info, kind, "pub struct Outer<'a> {\n    pub info: Info<'a>,\n}"] {
        assert!(library.contains(expected), "{expected}\nis not in\n{library}");
    }
}

#[test]
fn struct_that_cannot_be_written_is_an_error_and_not_skipped() {
    let error = |record| format!("{:#}", library_of(record).unwrap_err());
    assert_eq!(error("Missing"), "the header defines `Missing`, but the registry does not");
    assert_eq!(
        error("Broken"),
        "cannot write `Broken` in Rust: in the member `Window window`: `Window` is defined neither in the registry nor \
         in a video.xml beside it"
    );
}

#[test]
fn registry_and_header_of_different_releases_are_refused() {
    let (shell, folder) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
    let options = Options { registry: folder.path().join("vk.xml"), include: folder.path().into() };
    let define = "<type category='define'>#define <name>VK_HEADER_VERSION</name> 2</type>";
    shell.write_file(&options.registry, format!("<registry><types>{define}</types></registry>")).unwrap();
    shell.write_file(options.include.join(INCLUDE), "#define VK_HEADER_VERSION 1\ntypedef struct A {").unwrap();
    let error = run(&shell, &options).unwrap_err().to_string();
    assert!(error.starts_with("`VK_HEADER_VERSION` is 2 in ") && error.contains("but 1 in"), "{error}");
}

/// A struct, a piece of its generated code, what replaces that piece, and the name that the report must give.
const FAULTS: [[&str; 4]; 5] = [
    ["VkExtent2D", "width: u32,\n    pub height", "height: u32,\n    pub width", "height"],
    ["VkMemoryHeap", "size: VkDeviceSize", "size: f64", "size"],
    ["VkTransformMatrixKHR", "[[f32; 4]; 3]", "[[f32; 3]; 4]", "matrix"],
    ["VkAccelerationStructureInstanceKHR", "index: 24, mask: 8", "index: 23, mask: 9", "mask"],
    ["VkClearValue", "    pub depth_stencil: VkClearDepthStencilValue,\n", "", "depthStencil"],
];

#[test]
#[ignore = "needs libvulkan-dev"]
fn faults_planted_in_the_generated_code_are_caught() -> Result<()> {
    let (shell, options) = (Shell::new()?, Options::default());
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    let (registry, _) = options.read()?;
    let records: Vec<_> =
        FAULTS.iter().map(|[record, ..]| *record).chain(["VkApplicationInfo"]).map(Into::into).collect();
    let package = Package::write(&shell, "planted-faults", &Selection::new(&registry, &records)?)?;
    package.check(&shell, &options.include)?;

    let plant = |file: &str, right: &str, wrong: &str| -> Result<String> {
        let path = package.folder.join(file);
        let code = shell.read_file(&path)?;
        assert_eq!(code.matches(right).count(), 1, "{right}");
        shell.write_file(&path, code.replace(right, wrong))?;
        let outcome = package.check(&shell, &options.include);
        shell.write_file(&path, code)?;
        Ok(format!("{:#}", outcome.expect_err(wrong)))
    };
    for [record, right, wrong, member] in FAULTS {
        let report = plant("src/lib.rs", right, wrong)?;
        assert!(report.contains(record), "{report}");
        assert!(report.lines().any(|line| line.starts_with("  - ") && line.contains(member)), "{report}");
    }
    let report = plant("values.c", "TYPE_APPLICATION_INFO == 0", "TYPE_APPLICATION_INFO == 1")?;
    assert!(report.contains("VK_STRUCTURE_TYPE_APPLICATION_INFO"), "{report}");
    Ok(())
}
