//! What `ShaderDeclarations` writes for random structs must compile with naga and glslang, and pass the check.

use std::fs;

use fastrand::Rng;
use naga::valid::{Capabilities, ValidationFlags, Validator};
use native_struct_test_support::glslang;

use super::model::{Case, Generator, Language, Manner};
use super::program::user_crate;
use super::render;

/// For each way to place them.
const CASES: usize = 30;

/// How the Rust structs are placed, whose types they have, and the targets that must be able to declare them all.
const PLACEMENTS: [(&str, Language, &[&str]); 6] = [
    ("encode(wgsl_storage)", Language::Wgsl, &["wgsl"]),
    ("encode(wgsl_uniform)", Language::Wgsl, &["wgsl"]),
    ("encode(std140)", Language::Glsl, &["std140"]),
    ("encode(std430)", Language::Glsl, &["std430"]),
    ("encode(scalar)", Language::Glsl, &["scalar"]),
    ("", Language::Wgsl, &[]),
];
const TARGETS: [&str; 4] = ["wgsl", "std140", "std430", "scalar"];

fn compile_wgsl(text: &str, case: &Case, space: &str) -> String {
    let ty = &case.root().name;
    let source = format!("{text} @group(0) @binding(0) var<{space}> items: array<{ty}, 2>;");
    let module =
        naga::front::wgsl::parse_str(&source).unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
    let validity = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module);
    validity.unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
    source
}

/// One shader for all the cases, since glslang is slow to start.
fn compile_glsl(texts: &[(&Case, String)], layout: &str) -> Vec<u8> {
    let mut source = String::from("#version 450\n");
    for (binding, (case, text)) in texts.iter().enumerate() {
        let (text, ty) = (text.replace("Padded", &format!("Padded{binding}_")), &case.root().name);
        source += &format!(
            "{text}layout({layout}, binding = {binding}) buffer Block{binding} {{ {ty} items{binding}[]; }};\n"
        );
    }
    glslang::compile(&(source + "void main() {}"), &[]).unwrap()
}

#[test]
#[ignore = "needs glslangValidator"]
fn declarations_compile_and_pass_the_check() {
    let (mut program, mut cases) = (include_str!("declarations.rs.in").to_owned(), Vec::new());
    for (seed, (option, language, targets)) in (21..).zip(PLACEMENTS) {
        let mut generator = Generator { rng: Rng::with_seed(seed), language, manner: Manner::Natural };
        let new: Vec<_> = (cases.len()..cases.len() + CASES).map(|number| generator.case(number)).collect();
        program += &render::rust(&new, option);
        cases.extend(new.into_iter().map(|case| (case, option, targets)));
    }
    let roots: String = cases.iter().map(|(case, ..)| format!("run::<{}>,\n", case.root().name)).collect();
    program += &format!("const CASES: &[fn(&str)] = &[{roots}];");
    let user = user_crate("declarations");
    fs::create_dir(user.path("shaders")).unwrap();
    user.write("src/main.rs", program).run(&["write"]);

    let mut written = 0;
    for target in TARGETS {
        let mut texts = Vec::new();
        for (case, option, required) in &cases {
            let path = user.path(format!("shaders/{}.{target}", case.root().name));
            let Ok(text) = fs::read_to_string(&path) else {
                let refusal = fs::read_to_string(path.with_extension(format!("{target}.refused"))).unwrap();
                assert!(!required.contains(&target) && refusal.contains("\n  - `Case"), "{option}: {refusal}");
                continue;
            };
            if target == "wgsl" {
                let space = if option.contains("uniform") { "uniform" } else { "storage" };
                fs::write(path, compile_wgsl(&text, case, space)).unwrap();
            }
            texts.push((case, text));
        }
        if target != "wgsl" {
            user.write(&format!("shaders/{target}.spv"), compile_glsl(&texts, target));
        }
        written += texts.len();
    }
    assert_eq!(user.run(&["check"]).lines().count(), written);
    // Those that are required, and many in a language that the struct was not made for.
    assert!(written > 7 * CASES, "{written}");
}
