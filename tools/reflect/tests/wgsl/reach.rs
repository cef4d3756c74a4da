//! Which stages reach a variable: by scope, through calls, imports and conditions, and never by a guess.

use native_struct_names::resource::{Resource, Samples};
use native_struct_reflect::shader::{Source, Variable};

use crate::support::{Project, defines};

const VARIABLES: &str = "
@group(0) @binding(0) var<uniform> a: f32;
@group(0) @binding(1) var<uniform> b: f32;
";

/// As in `a: vertex; b: fragment?`, where `?` follows a stage that may or may not use the variable.
fn stages(source: &Source, given: &str) -> String {
    let describe = |Variable { name, reach, .. }: &Variable| {
        let doubtful = reach.possible.without(reach.seen).to_string();
        assert!(doubtful.is_empty() || reach.doubt.is_some());
        format!("{name}: {}{}", reach.seen, if doubtful.is_empty() { doubtful } else { format!(" {doubtful}?") })
    };
    let (variables, _) = source.bindings(&defines(given)).unwrap();
    variables.iter().map(describe).collect::<Vec<_>>().join("; ").replace("  ", " ").trim_end().into()
}

/// The stages when a compute entry point has this body.
fn of_body(body: &str, given: &str) -> String {
    stages(&Source::wgsl(&format!("{VARIABLES}@compute @workgroup_size(1) fn main() {{\n{body}\n}}")).unwrap(), given)
}

#[test]
fn a_local_hides_a_variable_only_within_its_scope() {
    assert_eq!(of_body("let a = 1; _ = a + b;", ""), "a: ; b: compute");
    assert_eq!(of_body("let a = a;", ""), "a: compute; b:");
    assert_eq!(of_body("{ var<function> a: array<f32, 2>; } _ = a;", ""), "a: compute; b:");
    assert_eq!(of_body("for (var a = 0; a < 1; a++) { let b = a; } _ = b;", ""), "a: ; b: compute");
    assert_eq!(of_body("let c = vec2(1.0); _ = c.a + c.b + 1.e2;", ""), "a: ; b:");
    assert_eq!(of_body("if 1 < 2 && a > 0 {} _ = array<f32, 1 << 1>(b, b);", ""), "a: compute; b: compute");
}

#[test]
fn a_flag_that_was_not_given_leaves_a_doubt() {
    let preprocessed = "#ifdef FOG\n_ = a;\n#else\n_ = b;\n#endif";
    for body in
        [preprocessed, "@if(FOG) { _ = a; } @else { _ = b; }", "@if(FOG) _ = a; @elif(true) if true {} else { _ = b; }"]
    {
        assert_eq!(of_body(body, ""), "a: compute?; b: compute?");
        assert_eq!(of_body(body, "FOG"), "a: compute; b:");
        assert_eq!(of_body(body, "FOG=false"), "a: ; b: compute");
    }
    assert_eq!(of_body("@if(FOG) let a = 1; _ = a + b;", ""), "a: compute?; b: compute");
    assert_eq!(of_body("_ = max(@if(FOG) a, @else 0.0, b);", "FOG=false"), "a: ; b: compute");
    assert_eq!(of_body("_ = a * #{SCALE}u * constants::SIZE;", ""), "a: compute; b:");
}

#[test]
fn a_scope_that_a_flag_or_a_linker_decides_is_not_guessed() {
    assert_eq!(of_body("#ifdef FOG\nif true {\n#else\nif false {\n#endif\n_ = a; }", ""), "a: compute?; b: compute?");
    assert_eq!(of_body("@if(true) { let a = 1; } _ = a;", ""), "a: compute?; b:");
}

#[test]
fn code_that_is_missing_may_use_anything() {
    assert_eq!(of_body("_ = a; helper();", ""), "a: compute; b: compute?");
    assert_eq!(of_body("_ = a; {", ""), "a: compute?; b: compute?");
    let replaceable = format!("{VARIABLES} virtual fn shade() {{}} @fragment fn main() {{ shade(); }}");
    assert_eq!(stages(&Source::wgsl(&replaceable).unwrap(), ""), "a: fragment?; b: fragment?");
}

#[test]
fn calls_are_followed_through_each_dialects_imports() {
    let module = format!("{VARIABLES}@group(0) @binding(2) var<uniform> unused: f32;\nfn get() -> f32 {{ return a; }}");
    let entry_points = "@vertex fn v() { _ = fetch(); }\n@fragment fn f() { _ = lib::b; }";
    for (import, header) in [
        ("import package::lib::get as fetch;\nimport package::lib;\n", ""),
        ("#import my::lib::get as fetch\n#import my::lib\n", "#define_import_path my::lib\n"),
    ] {
        let (main, library) = (format!("{import}{entry_points}"), format!("{header}{module}"));
        let project = Project::new(&[("main.wesl", &main), ("lib.wesl", &library)]);
        let options = native_struct_reflect::shader::Options { imports: vec![project.path("")], ..defines("") };
        let (variables, files) = project.source().bindings(&options).unwrap();
        let found: Vec<_> = variables.iter().map(|it| format!("{}: {}", it.name, it.reach.seen)).collect();
        assert_eq!(found, ["a: vertex", "b: fragment"], "{import}");
        assert!(files.contains(&project.path("lib.wesl")));
    }
    let main = "#include \"lib.wgsl\"\n@vertex fn v() { _ = get(); }";
    assert_eq!(
        stages(&Project::new(&[("main.wgsl", main), ("lib.wgsl", &module)]).source(), ""),
        "a: vertex; b: ; unused:"
    );
}

#[test]
fn a_long_chain_of_calls_and_a_loop_of_them_end() {
    let chain: String = (0..5000).map(|index| format!("fn g{index}() {{ g{}(); }}\n", index + 1)).collect();
    let source = format!("{VARIABLES}{chain} fn g5000() {{ g0(); _ = b; }} @vertex fn main() {{ g0(); }}");
    assert_eq!(stages(&Source::wgsl(&source).unwrap(), ""), "a: ; b: vertex");
}

#[test]
fn a_texture_is_filterable_only_if_it_may_be_sampled() {
    let is_filterable = |code: &str| {
        let variables = "@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;";
        let (variables, _) = Source::wgsl(&format!("{variables}\n{code}")).unwrap().bindings(&defines("")).unwrap();
        matches!(variables[0].resource, Ok(Resource::Texture { samples: Samples::FilterableFloat, .. }))
    };
    let (sample, load) = ("_ = textureSample(t, s, vec2(0.0));", "_ = textureLoad(t, vec2(0), 0);");
    assert!(is_filterable(&format!("@fragment fn main() {{ @if(SOFT) {sample} }}")));
    assert!(is_filterable("@fragment fn main() { let u = t; _ = textureGather(0, u, s, vec2(0.0)); }"));
    assert!(is_filterable(&format!("fn in_a_library() {{ {sample} }}")));
    assert!(!is_filterable(&format!("fn unreached() {{ {sample} }} @fragment fn main() {{ {load} }}")));
}
