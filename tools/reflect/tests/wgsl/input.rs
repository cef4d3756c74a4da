//! Source that is malformed, saved oddly, or in a dialect.

use native_struct_reflect::shader::{ErrorKind, Selector, Source};

use crate::support::{Project, read, refusal};

#[test]
fn what_a_struct_does_not_need_never_stops_it() {
    let neighbours = [
        "enable subgroups, not_yet_invented;\nrequires readonly_and_readwrite_storage_textures;",
        "diagnostic(off, derivative_uniformity);\nconst_assert 1 > 2;",
        "var<push_constant> push: Elsewhere;",
        "#import absent::{a, b\nimport absent::c\n#pragma once\n#version 450",
        "fn f() -> Absent { return elsewhere(#{X}) + ; }",
        "fn f() { if a { const N = 9; let s = \"}\"; // }\n }",
        "fn f() {\n    if a {\n}",
        "fn f() { } } )",
        "fn f() {\nconst N = 9;\n}",
        "#ifdef A\nfn f(a: u32) {\n#else\nfn f() {\n#endif\n    const N = 9;\n}",
        "fn f() {\n#ifdef A\n  for (;;) {\n#endif\n#ifdef A\n  }\n#endif\n  const N = 9; }",
        "struct Broken { a f32; b: }",
        "struct Unclosed { a: f32,",
        "const LOOP = LOOP; const UNENDED = 1",
        "{{ template }} $NAME <% code %> \\ é \"",
        "/* struct S { /* nested */ b: u32 } */ // struct S { b: u32 }",
        "virtual fn f() {}\noverride fn base::f() { const N = 9; }",
    ];
    for other in neighbours {
        for source in [
            format!("{other}\nconst N = 2;\nstruct S {{ a: array<f32, N> }};"),
            format!("const N = 2;\nstruct S {{ a: array<f32, N> }}\n{other}"),
        ] {
            assert_eq!(read(&source, ""), "a: array<f32, 2> at 0", "{source}");
        }
    }
}

#[test]
fn types_of_wgpus_extensions_are_read() {
    let source = "struct S { a: f16, b: atomic<u64>, c: vec2<f64>, d: i16, e: mat2x3h }";
    assert_eq!(read(source, ""), "a: f16 at 0, b: u64 at 8, c: vec2<f64> at 16, d: i16 at 32, e: mat2x3<f16> at 40");
    assert_eq!(read("struct S { ray: RayDesc, after: f32 }", ""), "ray: RayDesc at 0, after: f32 at 48");
}

#[test]
fn a_mistake_in_what_is_needed_is_named_at_its_line() {
    let mistakes = [
        ("a f32", "expected `:`, found `f32`"),
        ("a: f32; b: f32", "expected `,`, found `;`"),
        ("a: f32 b: f32", "expected `,`, found `b`"),
        ("a: , b: f32", "expected a type"),
        ("a: f32,, b: f32", "expected"),
        ("a: flaot", "`flaot` is not declared"),
        ("a: array<f32, 0>", "positive"),
        ("a: array<f32, 2", "expected"),
        ("a: f32, a: f32", "redefinition of `a`"),
        ("@algin(16) a: f32", "unknown attribute `algin`"),
        ("@align(3) a: f32", "power of 2"),
        ("@size(2 a: f32", "this `(` is not closed"),
        ("a: array<f32, $N>", "unexpected `$`"),
        ("a: array<f32>, b: f32", "only the last member"),
        ("a: S", "`S` depends on itself"),
        ("a: array<f32, COUNT>", "`COUNT` is needed, and is an override"),
        ("", "`S` has no members"),
        ("a: array<mat4x4f, 1000000000>", "too large"),
    ];
    for (members, message) in mistakes {
        let error = refusal(&format!("struct T {{ t: f32 }}\noverride COUNT = 2; struct S {{ {members} }}"), "");
        assert!(error.message.contains(message), "{members}: {error}");
        assert_eq!(error.place.map(|place| place.line), Some(2), "{members}");
    }
    assert!(refusal("struct S { a: f32,\nstruct T { t: f32 }", "").message.contains("`S` lacks its `}`"));
    assert_eq!(refusal("struct S { a: f32 }\nstruct S { a: u32 }", "").kind, ErrorKind::Ambiguous);
}

#[test]
fn an_error_quotes_its_line() {
    let error = Source::wgsl("struct S {\n\té: f32;\n}").unwrap_err();
    assert_eq!(error.to_string(), "cannot read the WGSL: line 2, column 8: expected `,`, found `;`");
    assert_eq!(error.detail, "2 |  é: f32;\n  |        ^");
}

#[test]
fn files_read_alike_however_they_were_saved() {
    let main = "#import my_types\n#ifdef A\nstruct S { a: T }\n#endif\n";
    let types = "#define_import_path my_types\n// café\nalias T = f32;";
    let savers: [fn(&str) -> Vec<u8>; 5] = [
        |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replace('\n', " \t\n\n  ").into(),
        |text| format!("\u{FEFF}// Joined.\n\u{FEFF}{}", text.trim_end()).into(),
        |text| text.chars().map(|latin_1| latin_1 as u8).collect(),
    ];
    let project = Project::new(&[("the main.wgsl", "")]);
    for save in savers {
        project.write("the main.wgsl", &save(main));
        project.write("more files/some types.wgsl", &save(types));
        assert_eq!(project.read(&["more files"], "A"), "a: f32 at 0");
    }
    let utf_16 = |text: &str| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    project.write("more files/some types.wgsl", &utf_16(types));
    assert_eq!(
        project.read(&["more files"], "A"),
        "cannot read the WGSL: more files/some types.wgsl: it is UTF-16 or binary: save it as UTF-8"
    );
}

#[test]
fn a_path_that_is_no_file_is_named() {
    let project = Project::new(&[("shaders/empty.wgsl", "")]);
    for name in ["absent.wgsl", "shaders"] {
        let error = Source::wgsl_file(&project.path(name)).unwrap_err();
        assert!(error.kind == ErrorKind::Source && error.message.contains(name), "{error}");
    }
    let error = project.select(&[], "", Selector::Name("S")).unwrap_err();
    assert!(error.kind == ErrorKind::NotFound && error.message.contains("empty.wgsl"), "{error}");
}
