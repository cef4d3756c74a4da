//! Each mistake gives one error, at the user's own token, and uses of the struct add none.

use native_struct_test_support::UserCrate;
use native_struct_tests_shaders::compile_with_naga;

use crate::cargo::{BUILD, check};

const SHADER: &str = "\
struct Fog { near: f32, far: f32 }
struct Broken { a: f32; }
struct Scene { view: View }
struct Lights { colors: array<vec4f, #{COUNT}> }
struct Water {
#ifdef FOAM
    near: f32,
#endif
    far: f32,
}
struct Reversed { far: f32, near: f32 }
struct Near { near: f32 }
struct Far { far: f32 }
struct Time { seconds: f32 }
struct Basis { axes: mat3x3f }
struct List { items: array<Fog> }
struct Outer { first: Time, second: Time }
@group(0) @binding(0) var<uniform> time: Time;
@vertex fn main(@location(0) far: f32, @location(1) near: f32) -> @builtin(position) vec4f { return vec4f(); }
";

const FOG: &str = "Fog { near: f32, far: f32 }";

/// A struct's options and its declaration, then the token that its error points at, and a part of the message.
type Case = (&'static str, &'static str, &'static str, &'static str);

const BAD_INPUT: &[Case] = &[
    (r#"wgsl("absent.wgsl"), encode"#, FOG, r#""absent.wgsl""#, "absent.wgsl: "),
    (r#"wgsl("main.wgsl")"#, FOG, r#""main.wgsl""#, "The path starts at the package's folder"),
    (r#"wgsl("src")"#, FOG, r#""src""#, "cannot read the WGSL: src: "),
    (r#"wgsl("binary.wgsl")"#, FOG, r#""binary.wgsl""#, "binary.wgsl"),
    (r#"spirv("a.wgsl")"#, FOG, r#""a.wgsl""#, "a.wgsl: it is text"),
    (r#"spirv("$OUT_DIR/a.spv")"#, FOG, r#""$OUT_DIR"#, "only for a package that has a build script"),
    (r#"wgsl("a.wgsl")"#, "Mist { near: f32 }", r#""a.wgsl""#, "no struct, block or buffer named `Mist`"),
    (r#"wgsl("a.wgsl", name = "Fgo")"#, FOG, "name", "`Fog`"),
    (r#"wgsl("a.wgsl", binding(3, 4))"#, FOG, "binding", "no buffer at set 3, binding 4"),
    (r#"wgsl("a.wgsl", push_constants)"#, FOG, "push_constants", "no push constants"),
    (r#"vertex, wgsl("a.wgsl", entry = "vs")"#, FOG, "entry", "`main`"),
    (r#"wgsl("a.wgsl", name = "Broken"), encode"#, FOG, r#""a.wgsl""#, "WGSL: a.wgsl, line 2, column 23: "),
    (r#"wgsl("a.wgsl", name = "Scene")"#, FOG, r#""a.wgsl""#, "a.wgsl, line 3"),
    (r#"wgsl("a.wgsl", name = "Scene", imports("nowhere"))"#, FOG, "imports", "nowhere"),
    (r#"wgsl("a.wgsl", name = "Lights", defines(OTHER = -1))"#, FOG, "defines", "a.wgsl, line 4"),
    (r#"wgsl("a.wgsl", name = "Water")"#, FOG, r#""a.wgsl""#, "`FOAM`"),
];

const BAD_OPTIONS: &[Case] = &[
    ("wgsl(path)", FOG, "path", "start with the shader's path in quotes"),
    (r#"wgsl("a.wgsl" partial)"#, FOG, r#""a.wgsl""#, "put a comma before each option"),
    (r#"wgsl("a.wgsl", "b.wgsl")"#, FOG, r#""b.wgsl""#, "expected an option, as in `name = \"Light\"`"),
    (r#"wgsl("a.wgsl", partail)"#, FOG, "partail", "did you mean `partial`?"),
    (r#"wgsl("a.wgsl", encode)"#, FOG, "encode", "it goes on the struct, outside these parentheses"),
    (r#"wgsl("a.wgsl", element, element)"#, FOG, "element)", "`element` is given twice"),
    (r#"wgsl("a.wgsl", name = "Fog", binding(0, 0))"#, FOG, "binding", "`binding` contradicts `name`"),
    (r#"wgsl("a.wgsl", binding(0))"#, FOG, "(0)", "write it as in `binding(0, 1)`"),
    (r#"wgsl("a.wgsl", base = -4)"#, FOG, "-4", "write it as in `base = 64`"),
    (r#"wgsl("a.wgsl", base = 99999999999)"#, FOG, "9999", "write it as in `base = 64`"),
    (r#"wgsl("a.wgsl", defines(A = "x"))"#, FOG, "(A", "malformed `defines`"),
    (r#"wgsl("a.wgsl", defines(A, A = 2))"#, FOG, "A = 2", "`A` is given twice"),
    (r#"wgsl("a.wgsl", source = hlsl)"#, FOG, "source", "what SPIR-V was compiled from"),
    (r#"spirv("a.spv", source = hsls)"#, FOG, "hsls", "unknown language `hsls`"),
    (r#"spirv("a.spv", imports("x"))"#, FOG, "imports", "SPIR-V has no imports"),
    (r#"wgsl("a.wgsl", entry = "main")"#, FOG, "entry", "add `vertex` to the struct"),
    (r#"wgsl("a.wgsl")"#, "Fog<const N: usize = 2> { near: [f32; N] }", "wgsl", "a generic struct"),
];

const MISMATCHES: &[Case] = &[
    (r#"wgsl("a.wgsl"), encode"#, "Fog { near: f32, end: f32 }", r#""a.wgsl""#, "`Fog::end` is named `far`"),
    (r#"wgsl("a.wgsl"), encode"#, "Fog { start: f32, end: f32 }", r#""a.wgsl""#, "`Fog` lacks the shader's `near`"),
    (
        r#"wgsl("a.wgsl")"#,
        "Fog { far: f32, near: f32 }",
        r#""a.wgsl""#,
        "`Fog::near` is at 4, but the shader reads it at 0",
    ),
    (r#"wgsl("a.wgsl"), encode"#, "Fog { near: f32 }", r#""a.wgsl""#, "`Fog` lacks the shader's `far`"),
    (r#"wgsl("a.wgsl"), encode"#, "Near { near: f32, far: f32 }", r#""a.wgsl""#, "`Near::far` is not in the shader"),
    (r#"wgsl("a.wgsl"), encode"#, "Fog { near: f64, far: f32 }", r#""a.wgsl""#, "change its type to `f32`"),
    (r#"wgsl("a.wgsl"), encode"#, "Fog { near: *const u8, far: f32 }", r#""a.wgsl""#, "change its type to `f32`"),
    (r#"wgsl("a.wgsl"), encode"#, "Fog { Near: f32, far: f32 }", r#""a.wgsl""#, "`Fog::Near` is named `near`"),
    (r#"wgsl("a.wgsl"), encode"#, "Basis { axes: [[f32; 4]; 3] }", r#""a.wgsl""#, "change its type to `[[f32; 3]; 3]`"),
    (
        r#"wgsl("a.wgsl"), encode"#,
        r#"Near { near: f32, #[native(c_name = "near")] again: f32 }"#,
        r#""a.wgsl""#,
        "`Near::again` is not in the shader",
    ),
    (r#"wgsl("a.wgsl", name = "List"), encode"#, FOG, r#""a.wgsl""#, "add `element`"),
    (r#"wgsl("a.wgsl", element)"#, FOG, r#""a.wgsl""#, "remove `element`"),
    (
        r#"wgsl("a.wgsl", name = "Near", partial), encode"#,
        FOG,
        r#""a.wgsl""#,
        "`Fog::far` is in none of the struct's shaders",
    ),
    (r#"wgsl("a.wgsl"), wgsl("./a.wgsl", name = "Reversed"), encode"#, FOG, r#""./a.wgsl""#, "make the two agree"),
    (
        r#"wgsl("a.wgsl"), encode(std140)"#,
        "Basis { axes: [[f32; 3]; 2] }",
        r#""a.wgsl""#,
        "is `mat3x3<f32>` in the shader",
    ),
    (
        r#"wgsl("a.wgsl", webgl2)"#,
        "Time { seconds: f32 }",
        r#""a.wgsl""#,
        "(a.wgsl, set 0, binding 0):\n- `Time` has size 4",
    ),
    (r#"vertex, wgsl("a.wgsl", entry = "main")"#, FOG, r#""a.wgsl""#, "reads `near` at location 1"),
    (r#"vertex, wgsl("a.wgsl")"#, "Point { far: u32 }", r#""a.wgsl""#, "make it a field of type `f32`"),
];

/// Declares the struct in a module of its own, on one line, beside code that uses it.
fn line(index: usize, (options, declaration, ..): &Case) -> String {
    let name = declaration.split([' ', '<']).next().unwrap();
    format!(
        "mod case{index} {{ use native_struct_core::prelude::*; \
         #[derive(NativeStruct, Clone, Copy)] #[repr(C)] #[native({options})] struct {declaration} \
         fn uses(value: {name}) -> usize {{ let _: {name} = {name}::DEFAULT; {} }} }}\n",
        if options.contains("encode") { "value.gpu_bytes().len()" } else { "0" },
    )
}

fn user_crate(name: &str, program: &str) -> UserCrate {
    let user = UserCrate::new(name, BUILD);
    user.write("a.wgsl", SHADER).write("binary.wgsl", b"struct Fog { \xFF\xFE }");
    user.write("a.spv", compile_with_naga("@compute @workgroup_size(1) fn main() {}", false));
    user.write("src/main.rs", format!("#![allow(warnings)] {program} fn main() {{}}"));
    user
}

#[track_caller]
fn assert_one_error_each(name: &str, cases: &[Case]) {
    let program: String = cases.iter().enumerate().map(|(index, case)| line(index, case)).collect();
    let errors = check(&user_crate(name, &program));
    let mut failures = Vec::new();
    for (index, case @ (_, _, token, message)) in cases.iter().enumerate() {
        let own: Vec<_> = errors.iter().filter(|error| error.line == index + 1).collect();
        if !matches!(own[..], [error] if error.token.starts_with(token) && error.message.contains(message)) {
            failures.push(format!("{case:?}\n{own:#?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert_eq!(errors.len(), cases.len(), "{errors:#?}");
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn a_shader_that_cannot_be_read_gives_one_error() {
    assert_one_error_each("bad-input", BAD_INPUT);
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn a_wrong_option_gives_one_error() {
    assert_one_error_each("bad-options", BAD_OPTIONS);
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn a_mismatch_gives_one_error() {
    assert_one_error_each("mismatches", MISMATCHES);
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn stages_that_place_a_struct_may_not_put_two_fields_in_one_place() {
    let options = r#"wgsl("a.wgsl", name = "Near", partial), wgsl("a.wgsl", name = "Far", partial), encode"#;
    let errors = check(&user_crate("overlap", &line(0, &(options, FOG, "", ""))));
    assert!(errors[0].message.contains("`Fog::far` lies where this shader reads `near`"), "{errors:#?}");
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn a_repeated_mismatch_is_listed_once_and_a_long_list_is_cut() {
    let members: String = (0..300).map(|index| format!("field{index}: f32, ")).collect();
    let attributes = "#[derive(NativeStruct, Clone, Copy)] #[repr(C)] #[native(no_accessors)]";
    let program = format!(
        "use native_struct_core::prelude::*;
         {attributes} struct Time {{ seconds: u32 }}
         {attributes} #[native(wgsl(\"a.wgsl\"))] struct Outer {{ first: Time, second: Time }}
         {attributes} #[native(wgsl(\"wide.wgsl\"))] struct Wide {{ {} }}
         {attributes} #[native(wgsl(\"wide.wgsl\", name = \"Wide\"), encode)] struct Right {{ {members} }}",
        members.replace("f32", "i32"),
    );
    let errors = check(user_crate("lists", &program).write("wide.wgsl", format!("struct Wide {{ {members} }}")));
    let [repeated, long] = &errors[..] else { panic!("{errors:#?}") };
    assert_eq!(repeated.message.lines().count(), 2, "{repeated:?}");
    assert!(long.message.contains("`Wide::field199`") && long.message.ends_with("- and 100 more"), "{long:?}");
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn names_of_the_users_and_of_the_shaders_stay_out_of_generated_code() {
    let program = r#"
        use native_struct_core::prelude::*;
        struct Some; struct None; struct u8; const Block: u32 = 0; enum Number {}
        #[derive(NativeStruct, Clone, Copy)] #[repr(C)] #[native(wgsl("a \"b\".wgsl"), encode)]
        struct Matrix { größe: f32 }"#;
    let errors = check(user_crate("hygiene", program).write("a \"b\".wgsl", "struct Matrix { größe: f32 }"));
    assert!(errors.is_empty(), "{errors:#?}");
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn without_its_feature_the_attribute_names_it() {
    let cases = [(r#"wgsl("a.wgsl"), encode"#, FOG, "", ""), (r#"spirv("a.spv")"#, FOG, "", "")];
    let program = format!("#![allow(warnings)] {}{}fn main() {{}}", line(0, &cases[0]), line(1, &cases[1]));
    let errors = check(UserCrate::new("no-features", &[]).write("src/main.rs", program));
    let [wgsl, spirv] = &errors[..] else { panic!("{errors:#?}") };
    assert!(wgsl.message.contains("`build-wgsl`") && spirv.message.contains("`build-spirv`"), "{errors:#?}");
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn bytemuck_may_lend_an_encoded_struct_only_if_its_bytes_are_the_gpus() {
    let user = UserCrate::with_manifest("pod", BUILD, r#"bytemuck = { version = "1", features = ["derive"] }"#);
    let declare = |(derive, fields): (&str, &str)| {
        format!(
            "const _: () = {{ #[derive(native_struct_core::NativeStruct, Clone, Copy, {derive})] #[repr(C)] \
             #[native(encode(std430))] struct S {{ {fields} }} }};\n"
        )
    };
    let (pod, no_uninit) = ("bytemuck::Pod, bytemuck::Zeroable", "bytemuck::NoUninit");
    let structs = [
        (pod, "id: u32, at: [f32; 3]"),
        (pod, "at: [f32; 3]"),
        (no_uninit, "on: bool"),
        (pod, "at: [f32; 3], _pad: u32"),
        ("bytemuck::Zeroable", "id: u32, at: [f32; 3]"),
    ];
    let errors = check(user.write("src/main.rs", structs.map(declare).concat() + "fn main() {}"));
    assert!(errors.iter().all(|error| error.message.contains("would lend its Rust bytes")), "{errors:?}");
    assert_eq!(Vec::from_iter(errors.iter().map(|error| error.line)), [1, 2, 3]);
}
