//! WGSL that is malformed, saved oddly, or built to exhaust the parser.

use fastrand::Rng;
use native_struct_core::verify::Shader;

use crate::support::{error, structs};
use crate::wgsl::SCENE;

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

fn in_function(body: &str) -> String {
    format!("fn f(x: i32, v: vec2i, b: bool) {{\n{body}\n}}")
}

/// Makes source that sends a recursive parser about so deep.
type Recipe = fn(usize) -> String;

/// Each way to recurse, with a depth within our limits.
const RECURSIONS: [(Recipe, usize); 13] = [
    (|n| in_function(&format!("let y = {}x{};", "(".repeat(n), ")".repeat(n))), 60),
    (|n| in_function(&format!("let y = {}x{};", "abs(".repeat(n), ")".repeat(n))), 60),
    (|n| in_function(&format!("{}{}", "{".repeat(n), "}".repeat(n))), 120),
    (|n| in_function(&format!("let y = x{};", " + x".repeat(n))), 1020),
    (|n| in_function(&format!("let y = b{};", " && b".repeat(n))), 510),
    (|n| in_function(&format!("let y = {}x;", "~".repeat(n))), 1020),
    (|n| in_function(&format!("let y = v{};", ".yx".repeat(n))), 1020),
    (|n| in_function(&format!("let y = x{};", " + array<i32, 1>()[0]".repeat(n))), 250),
    (|n| in_function(&format!("if b {{}}{}", " /* } */ else if b {}".repeat(n))), 1020),
    (|n| format!("alias A = {}f32{};", "array<".repeat(n), ", 1>".repeat(n)), 60),
    (|n| (0..n).map(|i| format!("const c{i} = c{};\n", i + 1)).chain([format!("const c{n} = 1;")]).collect(), 16_380),
    (|n| (0..n).map(|i| format!("fn f{i}() {{ f{}(); }}\n", i + 1)).chain([format!("fn f{n}() {{}}")]).collect(), 2000),
    (
        |n| {
            (0..n).map(|i| format!("struct S{i} {{ s: S{} }}\n", i + 1)).chain([format!("alias S{n} = f32;")]).collect()
        },
        128,
    ),
];

#[test]
fn recursion_within_the_limits_does_not_overflow_the_stack() {
    for (index, (recipe, depth)) in RECURSIONS.iter().enumerate() {
        Shader::wgsl(&recipe(*depth)).unwrap_or_else(|error| panic!("recipe {index}: {error}"));
    }
}

#[test]
fn recursion_over_the_limits_is_refused_with_its_line() {
    for (index, (recipe, _)) in RECURSIONS.iter().enumerate() {
        let error = error(Shader::wgsl(&recipe(50_000)));
        assert!(
            error.starts_with("cannot read the WGSL: line ") && error.contains(" over "),
            "recipe {index}: {error}"
        );
    }
}

#[test]
fn types_nested_by_name_are_refused_beyond_the_limit() {
    for depth in [129, 2000] {
        assert_eq!(error(Shader::wgsl(&RECURSIONS[12].0(depth))), "cannot read the WGSL: its types nest over 128 deep");
    }
}

#[test]
fn long_lists_and_comments_are_no_chains() {
    let table = format!("const TABLE = array<f32, 2000>({});", "-1.5, ".repeat(2000));
    let comments = format!("// {0}\n/* /* {0} */ {0} */", "(-".repeat(3000));
    Shader::wgsl(&[table, comments, in_function(&"if b { let y = x + 1; }".repeat(2000))].concat()).unwrap();
}

#[test]
fn mangled_source_never_panics() {
    let (mut rng, mut refused) = (Rng::with_seed(6), 0);
    let pieces =
        ["{", "}", "(", ")", "<", ">", "/*", "*/", "//", "\"", "\\", "é", "\0", "@size(", "4294967295", "array<"];
    for _ in 0..1000 {
        let mut source: Vec<_> = SCENE.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..source.len());
            source[at] = if rng.bool() { pieces[rng.usize(..pieces.len())] } else { source[rng.usize(..source.len())] };
        }
        match Shader::wgsl(&source.concat()) {
            Ok(shader) => drop(shader.check::<Particle>("Particles")),
            Err(error) => {
                assert!(!error.to_string().contains("naga failed"), "{}", source.concat());
                refused += 1;
            }
        }
    }
    assert!((500..1000).contains(&refused), "{refused}");
}
