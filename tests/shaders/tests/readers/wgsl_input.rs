//! WGSL that is malformed, saved oddly, or built to exhaust the parser.

use native_struct_core::verify::Shader;
use native_struct_tests_shaders::{error, structs};

const SCENE: &str = include_str!("../../shaders/scene.wgsl");

structs! { struct Particle { position: [f32; 3], age: f32 } }

#[test]
fn a_syntax_error_gives_its_line_whatever_ends_the_lines() {
    for newline in ["\n", "\r\n", "\r"] {
        let source = "\u{FEFF}// A comment.\nstruct S {\n    a: f32;\n}\n".replace('\n', newline);
        let error = error(Shader::wgsl(&source));
        assert!(error.starts_with("cannot read the WGSL: line 3, column 11: "), "{error}");
        assert!(error.contains("a: f32;"), "{error}");
    }
}

#[test]
fn a_byte_order_mark_and_crlf_are_read() {
    let source = format!("\u{FEFF}{}", SCENE.replace('\n', "\r\n"));
    Shader::wgsl(&source).unwrap().check::<Particle>("Particle").unwrap();
}

#[test]
fn source_over_64_mib_is_refused() {
    let error = error(Shader::wgsl(&" ".repeat((64 << 20) + 1)));
    assert_eq!(error, "cannot read the WGSL: it has 67108865 bytes, and the limit is 64 MiB");
}

#[test]
fn long_lists_and_comments_are_no_chains() {
    let table = format!("const TABLE = array<f32, 2000>({});", "-1.5, ".repeat(2000));
    let comments = format!("// {0}\n/* /* {0} */ {0} */", "(-".repeat(3000));
    let function = format!("fn f(x: i32, b: bool) {{\n{}\n}}", "if b { let y = x + 1; }".repeat(2000));
    Shader::wgsl(&[&table, &comments, &function, SCENE].concat()).unwrap().check::<Particle>("Particle").unwrap();
}
