//! Names that are not ASCII.

use crate::folder::{Folder, layouts};

fn fields(module: &str) -> Vec<&str> {
    module.lines().filter_map(|line| line.strip_prefix("    pub ")?.split(':').next()).collect()
}

#[test]
fn names_of_a_header_are_kept() {
    let module = Folder::with_header("struct größe { float α, höheMax, 位置, क्षेत्र; };").output("import api.h");
    assert_eq!((layouts(&module), fields(&module)), (vec!["Größe"], vec!["α", "höhe_max", "位置", "क्षेत्र"]));
}

#[test]
#[cfg(feature = "shaders")]
fn names_of_a_shader_are_kept() {
    let folder = Folder::with_header("");
    folder.write("a.wgsl", "struct Größe { α: f32, größe: f32, Δt: f32, é: f32, e\u{301}: f32 }");
    let module = folder.output("import a.wgsl");
    assert_eq!((layouts(&module), fields(&module)), (vec!["Größe"], vec!["α", "größe", "δt", "é", "é_2"]));
}

#[test]
fn names_of_a_registry_are_kept_and_stay_names() {
    let folder = Folder::with_header("");
    let member = |name| format!("<member><type>int</type> <name>{name}</name></member>");
    // Each of the last two has a compatibility form that is Rust's own syntax.
    let members = ["größe", "ｓｅｌｆ", "a：u8，b"].map(member).concat();
    let record = format!(r#"<type category="struct" name="Maß｛｝">{members}</type>"#);
    folder.write("vk.xml", &format!("<registry><types>{record}</types></registry>"));
    let module = folder.output("import vk.xml");
    assert_eq!((layouts(&module), fields(&module)), (vec!["Maß"], vec!["größe", "self_", "a_u8_b"]));
}

#[test]
fn module_names_the_lints_that_only_a_crate_can_allow() {
    let lint = "mixed_script_confusables";
    assert!(Folder::with_header("struct s { float α; };").output("import api.h").contains(lint));
    assert!(!Folder::with_header("struct s { float a; };").output("import api.h").contains(lint));
}
