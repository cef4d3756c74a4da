//! Which pointers of the registry get a setter that writes their count.

use crate::folder::Folder;

/// The module of a struct with a member `length`, and a pointer to `pointee` that has these attributes.
fn import(length: &str, pointee: &str, attributes: &str) -> String {
    let folder = Folder::with_header("");
    let members = format!(
        r#"<member><type>uint32_t</type> <name>{length}</name></member>
        <member len="{length}" {attributes}>const <type>{pointee}</type>* <name>pValues</name></member>"#
    );
    let record = format!(r#"<type category="struct" name="S">{members}</type>"#);
    folder.write("vk.xml", &format!("<registry><types>{record}</types></registry>"));
    folder.output("import vk.xml")
}

#[test]
fn void_pointer_with_a_size_counts_bytes() {
    for (length, count) in [("size", "size"), ("dataSize", "data_size")] {
        let module = import(length, "void", "");
        assert!(module.contains(&format!("#[native(byte_len = {count})]\n    pub p_values: Ptr<'a, u8>")), "{module}");
    }
}

#[test]
fn pointer_to_elements_of_an_unknown_size_leaves_its_count_alone() {
    for (length, pointee, attributes) in [
        ("valueCount", "void", ""),
        ("valueCount", "void", r#"noautovalidity="true""#),
        ("windowSize", "void", r#"noautovalidity="true""#),
        ("displayCount", "Display", ""),
        ("displaySize", "Display", ""),
    ] {
        let module = import(length, pointee, attributes);
        assert!(!module.contains("len = ") && module.contains("pub p_values: Ptr<'a, c_void>"), "{module}");
        assert!(module.contains(&format!("/// The setter leaves {length} as it is")), "{module}");
    }
}
