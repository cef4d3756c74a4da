//! Declarations in other files, in each dialect's spelling.

use native_struct_reflect::shader::{ErrorKind, Selector, Slot};

use crate::support::{Project, members};

const LIGHT: &str = "const N = 2; struct Light { color: array<vec4f, N> }";
const READ: &str = "light: Light at 0, after: f32 at 32";

fn shader(import: &str, ty: &str) -> String {
    format!("{import}\nstruct S {{ light: {ty}, after: f32 }}")
}

#[test]
fn wesl_paths_need_no_imports_within_a_package() {
    let spellings = [
        ("import package::common::light::Light;", "Light"),
        ("import package::common::{light::{N, Light as Lamp}, absent::Thing};", "Lamp"),
        ("import {\n  absent::Thing,\n  package::common::light,\n};", "light::Light"),
        ("import super::super::common::light as lights;", "lights::Light"),
        ("import package::common::light::*;", "Light"),
        ("import package::common;", "common::light::Light"),
        ("import package::prelude::Light;", "Light"),
        ("@if(UNTOLD) import package::common::light::Light;", "Light"),
        ("", "package::common::light::Light"),
    ];
    for (import, ty) in spellings {
        let project = Project::new(&[
            ("src/passes/main.wesl", &shader(import, ty)),
            ("src/common/light.wesl", LIGHT),
            ("src/prelude.wesl", "public import super::common::light::Light;"),
            ("src/passes/light.wesl", "struct Light { decoy: f32 }"),
        ]);
        assert_eq!(project.read(&[], ""), READ, "{import}");
    }
}

#[test]
fn another_package_is_found_by_its_folders_name() {
    let project = Project::new(&[
        ("main.wesl", &shader("import engine_render::light::Light;", "Light")),
        ("vendor/engine-render-0.3.1/src/light.wesl", LIGHT),
        ("vendor/engine-render-0.3.1/src/debug/light.wesl", "struct Light { decoy: f32 }"),
        ("vendor/engine_render_2d/src/light.wesl", "struct Light { decoy: f32 }"),
    ]);
    for imports in ["vendor", "vendor/engine-render-0.3.1/src", "vendor/engine-render-0.3.1/src/light.wesl"] {
        assert_eq!(project.read(&[imports], ""), READ, "{imports}");
    }
    assert_eq!(
        project.read(&[], ""),
        "cannot read the WGSL: main.wesl, line 2, column 19: `Light` comes from `engine_render::light`, which was not \
         found: name its file or folder among the imports"
    );
}

#[test]
fn naga_oil_modules_are_found_by_the_name_that_they_give_themselves() {
    let spellings = [
        ("#import engine::lighting::Light", "Light"),
        ("#import engine::{\n    absent::{a, b},\n    lighting::{N, Light as Lamp}\n}", "Lamp"),
        ("#import engine::lighting as lit", "lit::Light"),
        ("#import engine::lighting;", "lighting::Light"),
        ("#import engine::absent::Thing, engine::lighting::Light", "Light"),
        ("#import engine::lighting N, Light", "Light"),
        ("#import engine::lighting", "Light"),
        ("#import \"shaders/lib/types.wgsl\"::Light", "Light"),
        ("#import \"shaders/lib/types.wgsl\" as types", "types::Light"),
        ("", "engine::lighting::Light"),
    ];
    for (import, ty) in spellings {
        let project = Project::new(&[
            ("assets/shaders/main.wgsl", &shader(import, ty)),
            ("assets/shaders/lib/types.wgsl", &format!("#define_import_path engine::lighting\n{LIGHT}")),
            ("assets/shaders/lib/lighting.wgsl", "#define_import_path other::lighting\nstruct Light { decoy: f32 }"),
        ]);
        assert_eq!(project.read(&["assets"], ""), READ, "{import}");
    }
}

#[test]
fn a_plain_import_includes_the_whole_file_and_what_that_includes() {
    for import in
        ["#import all", "#import \"all.wgsl\"", "#include <all.wgsl>", "#include \"./all\"", "#import all.wgsl"]
    {
        let project = Project::new(&[
            ("main.wgsl", &shader(&format!("#import absent\n{import}\nconst N = 2;"), "Light")),
            ("all.wgsl", "#import all\n#import main\n#import lib/light"),
            ("lib/light.wgsl", "struct Light { color: array<vec4f, N> }"),
        ]);
        assert_eq!(project.read(&[], ""), READ, "{import}");
    }
}

#[test]
fn the_imports_serve_a_shader_that_its_host_joins_to_others() {
    let project = Project::new(&[("main.wgsl", &shader("//!include light", "Light")), ("lib/a/light.txt", LIGHT)]);
    assert_eq!(project.read(&["lib/a/light.txt"], ""), READ);
    assert!(project.read(&["lib"], "").contains("`Light` is not declared: name its file or folder among the imports"));
    for copy in ["lib/a/light.wgsl", "lib/.backup/light.wgsl", "lib/target/light.wgsl", "lib/target/CACHEDIR.TAG"] {
        project.write(copy, LIGHT.as_bytes());
    }
    assert_eq!(project.read(&["lib", "lib/a", "lib/a/../a/light.wgsl", "."], ""), READ);
}

#[test]
fn a_name_that_two_imports_declare_is_an_error() {
    for import in [
        "",
        "#import a\n#import b",
        "import package::a::Light; import package::b::Light;",
        "import super::{a::*, b::*};",
    ] {
        let project = Project::new(&[("main.wgsl", &shader(import, "Light")), ("a.wgsl", LIGHT), ("b.wgsl", LIGHT)]);
        let error = project.read(&["."], "");
        let both = "`Light` is declared both at a.wgsl, line 1, column 14 and at b.wgsl, line 1, column 14";
        assert!(error.contains(both), "{import}: {error}");
    }
    let project = Project::new(&[("main.wgsl", ""), ("a.wgsl", LIGHT), ("b.wgsl", LIGHT)]);
    assert_eq!(project.select(&["."], "", Selector::Name("Light")).unwrap_err().kind, ErrorKind::Ambiguous);
}

#[test]
fn a_struct_that_is_turned_off_is_not_taken_from_elsewhere() {
    let project = Project::new(&[("main.wesl", "@if(A) struct S { a: f32 }"), ("other.wesl", "struct S { b: f32 }")]);
    assert!(project.read(&["."], "A=false").contains("has no struct, block or buffer named `S`"));
}

#[test]
fn each_module_keeps_its_own_names() {
    let project = Project::new(&[
        ("main.wesl", "import package::{a, b}; const N = 3; struct S { a: a::Item, b: b::Item, c: array<f32, N> }"),
        ("a.wesl", "const N = 1; struct Item { x: array<f32, N> }"),
        ("b.wesl", "const N = 2; alias f32 = vec2u; struct Item { x: array<f32, N> }"),
    ]);
    assert_eq!(project.read(&[], ""), "a: Item at 0, b: Item at 8, c: array<f32, 3> at 24");
}

#[test]
fn a_flag_that_chooses_between_imports_must_be_given() {
    let choices = [
        "@if(WIDE) import package::wide::Real; @else import package::narrow::Real;",
        "#ifdef WIDE\n#import wide\n#else\n#import narrow\n#endif",
    ];
    for choice in choices {
        let project = Project::new(&[
            ("main.wgsl", &format!("{choice}\nstruct S {{ a: Real }}")),
            ("wide.wgsl", "alias Real = f32;"),
            ("narrow.wgsl", "enable f16; alias Real = f16;"),
        ]);
        assert_eq!(project.read(&[], "WIDE"), "a: f32 at 0");
        assert_eq!(project.read(&[], "WIDE=false"), "a: f16 at 0");
        assert!(project.read(&[], "").contains("the flag `WIDE`"), "{choice}");
    }
}

#[test]
fn an_included_file_may_replace_a_type_of_wgsl() {
    let project =
        Project::new(&[("main.wgsl", "#import polyfill\nstruct S { a: f16 }"), ("polyfill.wgsl", "alias f16 = f32;")]);
    assert_eq!(project.read(&[], ""), "a: f32 at 0");
}

#[test]
fn what_is_missing_is_named_with_its_line() {
    let project = Project::new(&[
        ("main.wgsl", "#import package::light::Lamp\n#import gone\nstruct S { a: Lamp }\nstruct T { a: Gone }"),
        ("light.wgsl", LIGHT),
        ("other.wgsl", "struct Lamp { decoy: f32 }"),
    ]);
    assert_eq!(
        project.read(&["."], ""),
        "cannot read the WGSL: main.wgsl, line 3, column 15: `package::light` does not declare `Lamp`"
    );
    assert!(project.read(&["absent"], "").starts_with("cannot read the import absent: "));
    let error = project.select(&[], "", Selector::Name("T")).unwrap_err();
    assert!(error.kind == ErrorKind::Import && error.message.ends_with("No file was found for `gone`"), "{error}");
}

#[test]
fn an_error_in_an_imported_file_has_that_files_path_and_names() {
    let project = Project::new(&[
        ("main.wgsl", &shader("#import light", "Light")),
        ("light.wgsl", "struct Broken { a f32 }\nconst N = 2;\nstruct Light {\n  color: array<N, 2>\n}"),
    ]);
    let error = project.read(&[], "");
    assert!(
        error.starts_with("cannot read the WGSL: light.wgsl, line 4, column 16: ") && !error.contains("_f1"),
        "{error}"
    );
}

#[test]
fn structs_and_buffers_that_the_shader_imports_can_be_chosen() {
    let project = Project::new(&[
        ("main.wesl", "import package::bindings::light; import package::types::Light as Lamp; import gone::Fog;"),
        (
            "bindings.wesl",
            "@group(0) @binding(1) var<uniform> light: super::types::Light;\n@group(0) @binding(1) var<uniform> other: f32;",
        ),
        ("types.wesl", LIGHT),
    ]);
    let slot = Slot::Binding { set: 0, binding: 1 };
    for selector in [
        Selector::Name("Light"),
        Selector::Name("Lamp"),
        Selector::Name("package::types::Light"),
        Selector::Name("light"),
        Selector::Slot(slot),
    ] {
        let selection = project.select(&[], "", selector).unwrap();
        assert_eq!(members(&selection), "color: array<vec4<f32>, 2> at 0");
        assert_eq!((selection.matches.len(), selection.matches[0].slot()), (1, Some(slot)), "{selector}");
    }
    assert!(project.select(&[], "", Selector::Name("Fog")).unwrap_err().message.contains("comes from `gone`"));
}

#[test]
fn the_files_that_were_read_are_reported_and_read_again_when_they_change() {
    let project =
        Project::new(&[("main.wgsl", &shader("#import light", "Light")), ("light.wgsl", LIGHT), ("unused.wgsl", "")]);
    let files = project.select(&[], "", Selector::Name("S")).unwrap().files;
    assert_eq!(files, [project.path("main.wgsl"), project.path("light.wgsl")]);
    project.write("light.wgsl", LIGHT.replace('2', "3").as_bytes());
    assert_eq!(project.read(&[], ""), "light: Light at 0, after: f32 at 48");
}
