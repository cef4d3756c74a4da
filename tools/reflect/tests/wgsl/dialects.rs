//! What only one dialect does. `tests/wgpu` tries naga_oil's on random shaders, beside its composer.

use native_struct_reflect::shader::{ErrorKind, Selector};

use crate::support::{Project, read, refusal};

#[test]
fn an_attribute_that_naga_oil_drops_is_refused_where_it_moves_a_member() {
    let shader = "#import inner::Inner\nstruct S { inner: Inner }";
    let read = |inner: &str| {
        let module = format!("#define_import_path inner\n{inner}");
        Project::new(&[("main.wgsl", shader), ("lib/inner.wgsl", &module)]).read(&["lib"], "")
    };
    let refused = read("struct Inner { @size(16) a: f32, b: f32 }");
    assert!(refused.contains("reads `Inner::b` at 4, not 16") && refused.contains("padding members"), "{refused}");
    assert_eq!(read("struct Inner { @size(16) a: f32, b: vec4f }"), "inner: Inner at 0");
}

#[test]
fn a_define_is_read_as_the_files_own_dialect_does() {
    let members = "struct S {\n#ifdef FOG\nfog: f32,\n#endif\nlast: f32 }";
    let hidden = format!("#ifdef NEVER\n#define FOG\n#endif\n{members}");
    let (naga_oil, c) = ("#import other::Thing\n", "#undef OTHER\n");
    assert_eq!(read(&format!("{naga_oil}{hidden}"), "NEVER=false"), "fog: f32 at 0, last: f32 at 4");
    assert_eq!(read(&format!("{c}{hidden}"), "NEVER=false FOG=false"), "last: f32 at 0");
    assert_eq!(refusal(&hidden, "NEVER=false FOG=false").kind, ErrorKind::Disputed);
    assert_eq!(read(&format!("{naga_oil}#define FOG false\n{members}"), ""), "fog: f32 at 0, last: f32 at 4");
}

#[test]
fn package_means_the_root_that_wesl_toml_states() {
    let project = Project::new(&[
        ("shaders/passes/main.wesl", "import package::light::Light; struct S { light: Light, after: f32 }"),
        ("shaders/light.wesl", "struct Light { color: vec4f }"),
        ("shaders/passes/light.wesl", "struct Light { gain: f32 }"),
        ("light.wesl", "struct Light { gain: f32 }"),
        ("wesl.toml", "\u{FEFF}[package]\r\nedition = \"2026_pre\"\r\nroot = \"shaders\"\r\n"),
    ]);
    assert_eq!(project.read(&[], ""), "light: Light at 0, after: f32 at 16");
    project.write("wesl.toml", b"root = \"absent\"");
    assert!(project.read(&[], "").contains("cannot read `absent`, the `root` of"));
}

#[test]
fn an_array_in_another_of_the_imports_gives_a_struct_its_stride() {
    let project = Project::new(&[
        ("lib/types.wgsl", "struct S { a: f32, b: f32 }"),
        ("lib/lights.wgsl", "#import types::S\n@group(0) @binding(0) var<storage> all: array<S>;"),
    ]);
    assert_eq!(project.select(&["lib"], "", Selector::Name("S")).unwrap().matches[0].strides, [8]);
}
