//! Each option gives the same verdict, in the same words, on the attribute and on `verify::Shader`.

use std::fs;

use native_struct_core::verify::{Report, Selector, Shader, SourceLanguage};
use native_struct_test_support::UserCrate;
use native_struct_tests_shaders::{compile_with_naga, structs};

use crate::cargo::{BUILD, check};

const SHADER: &str = "
    struct Fog { near: f32, far: f32 }
    struct List { count: u32, items: array<Fog> }
    struct Tint { color: vec4f }
    struct Scene { view: View }
    struct Water { level: f32, @if(FOAM) foam: f32, waves: array<f32, #{WAVES}> }
    struct Push { first: vec4f, near: f32, far: f32 }
    struct Point { @location(0) near: f32, @location(1) far: f32 }
    struct Crossed { @location(1) near: f32, @location(0) far: f32 }
    @group(0) @binding(0) var<uniform> fog: Fog;
    @group(0) @binding(1) var<storage> list: List;
    @group(0) @binding(2) var<storage> points: array<Point>;
    @group(0) @binding(3) var<storage> crossed: array<Crossed>;
    @group(0) @binding(4) var<uniform> color: vec4f;
    @group(0) @binding(5) var<storage> floats: Fog;
    @group(0) @binding(5) var<storage> words: vec2u;
    var<immediate> push: Push;
    @vertex fn main(@location(0) near: f32, @location(1) far: f32) {}";

/// Without names, `Pair` looks like what naga makes of `Turn` in a uniform.
const STRIPPED: &str = "
    struct Turn { turn: mat2x2f }
    struct Pair { first: vec2f, second: vec2f }
    @group(0) @binding(0) var<storage> turn: Turn;
    @group(0) @binding(1) var<uniform> pair: Pair;
    @group(0) @binding(2) var<uniform> other: Turn;
    @compute @workgroup_size(1) fn main() { let x = turn.turn * other.turn * pair.first; }";

/// How the advice for an attribute spells an option, and how that for a test does.
const SPELLINGS: &[(&str, &str)] = &[("`partial`", "`partial()`"), ("remove `element`", "use `check`")];

struct Case {
    /// The struct with its attribute, on one line.
    declaration: String,
    /// What the test gives.
    result: Result<(), Report>,
    /// A part of the message, or `PASSES`.
    expected: &'static str,
}

const PASSES: &str = "";

/// Each row has the struct `S`, the attribute that checks it, the call that does, and what both must say.
macro_rules! cases {
    ($($(#[$kind:meta])? { $($fields:tt)* }, $attribute:meta, $call:expr, $expected:expr;)+) => {
        vec![$({
            structs! { $(#[$kind])? struct S { $($fields)* } }
            let declaration = stringify!($(#[$kind])? #[native($attribute)] struct S { $($fields)* }).replace('\n', " ");
            Case { declaration, result: $call, expected: $expected }
        }),+]
    };
}

fn cases(user: &UserCrate) -> Vec<Case> {
    let wgsl = || Shader::wgsl_file(user.path("a.wgsl")).unwrap();
    let spirv = || Shader::spirv(&fs::read(user.path("a.spv")).unwrap()).unwrap();
    let at = |binding| Selector::Binding { set: 0, binding };
    let (push, main, common) = (Selector::PushConstants, Selector::Entry("main"), user.path("common"));
    cases! {
        { near: f32, far: f32 }, wgsl("a.wgsl", name = "Fog"), wgsl().check::<S>("Fog"), PASSES;
        { far: f32, near: f32 }, wgsl("a.wgsl", name = "Fog"), wgsl().check::<S>("Fog"), "reads it at 4";
        { near: f32 }, wgsl("a.wgsl", name = "Mist"), wgsl().check::<S>("Mist"), "named `Mist`";
        { near: f32 }, wgsl("a.wgsl"), wgsl().check::<S>("S"), "named `S`";

        { near: f32, far: f32 }, wgsl("a.wgsl", binding(0, 0)), wgsl().check::<S>(at(0)), PASSES;
        { near: f32 }, wgsl("a.wgsl", binding(0, 0)), wgsl().check::<S>(at(0)), "lacks the shader's `far`";
        { near: f32 }, wgsl("a.wgsl", binding(0, 9)), wgsl().check::<S>(at(9)), "no buffer at set 0, binding 9";
        { near: f32, far: f32 }, wgsl("a.wgsl", binding(0, 5)), wgsl().check::<S>(at(5)), "must match each";

        { first: [f32; 4], near: f32, far: f32, _pad0: [u8; 8] },
            wgsl("a.wgsl", push_constants), wgsl().check::<S>(push), PASSES;
        { first: [f32; 4] }, wgsl("a.wgsl", push_constants), wgsl().check::<S>(push), "lacks the shader's `near`";

        { near: f32, far: f32, _pad0: [u8; 8] },
            wgsl("a.wgsl", push_constants, base = 16), wgsl().base(16).check::<S>(push), PASSES;
        { near: f32, far: f32 },
            wgsl("a.wgsl", push_constants, base = 8), wgsl().base(8).check::<S>(push), "change `base`";

        { near: f32, far: f32 }, wgsl("a.wgsl", name = "List", element), wgsl().check_element::<S>("List"), PASSES;
        { near: f32, far: f32 },
            wgsl("a.wgsl", name = "Fog", element), wgsl().check_element::<S>("Fog"), "not end in a run-time array";

        { eye: f32 },
            wgsl("a.wgsl", name = "Scene", imports("common")), wgsl().imports(&common).check::<S>("Scene"), PASSES;
        { eye: f32 }, wgsl("a.wgsl", name = "Scene"), wgsl().check::<S>("Scene"), "`View`";
        { eye: f32 },
            spirv("a.spv", binding(0, 0), imports("common")), spirv().imports(&common).check::<S>(at(0)),
            "SPIR-V has no imports";

        { level: f32, waves: [f32; 5] },
            wgsl("a.wgsl", name = "Water", defines(FOAM = false, WAVES = 5)),
            wgsl().flag("FOAM", false).constant("WAVES", 5).check::<S>("Water"), PASSES;
        { level: f32, waves: [f32; 5] },
            wgsl("a.wgsl", name = "Water", defines(FOAM, WAVES = 5)),
            wgsl().flag("FOAM", true).constant("WAVES", 5).check::<S>("Water"), "lacks the shader's `foam`";
        { level: f32 },
            wgsl("a.wgsl", name = "Water", defines(FOAM)), wgsl().flag("FOAM", true).check::<S>("Water"), "`WAVES`";
        { level: f32 },
            spirv("a.spv", binding(0, 0), defines(N = 1)), spirv().constant("N", 1).check::<S>(at(0)),
            "no specialization constant named `N`";

        { color: [f32; 4], more: f32 },
            wgsl("a.wgsl", name = "Tint", partial), wgsl().partial().check::<S>("Tint"), PASSES;
        { near: f32, more: f32 },
            wgsl("a.wgsl", name = "fog", partial), wgsl().partial().check::<S>("fog"), "is named `far`";

        { color: [f32; 4] }, wgsl("a.wgsl", binding(0, 4), webgl2), wgsl().webgl2().check::<S>(at(4)), PASSES;
        { near: f32, far: f32 }, wgsl("a.wgsl", binding(0, 0), webgl2), wgsl().webgl2().check::<S>(at(0)), "WebGL 2";

        { turn: [[f32; 2]; 2] },
            spirv("a.spv", binding(0, 0), source = glsl), spirv().source(SourceLanguage::Glsl).check::<S>(at(0)),
            PASSES;
        { turn: [[f32; 2]; 2] },
            spirv("a.spv", binding(0, 0), source = hlsl), spirv().source(SourceLanguage::Hlsl).check::<S>(at(0)),
            "is row-major";
        { near: f32, far: f32 },
            wgsl("a.wgsl", name = "Fog", source = glsl), wgsl().source(SourceLanguage::Glsl).check::<S>("Fog"),
            "this is WGSL";

        { first: [f32; 2], second: [f32; 2] }, spirv("a.spv", binding(0, 1)), spirv().check::<S>(at(1)), PASSES;
        { turn: [[f32; 2]; 2] }, spirv("a.spv", binding(0, 2)), spirv().check::<S>(at(2)), PASSES;
        { first: [f32; 2], second: [u32; 2] }, spirv("a.spv", binding(0, 1)), spirv().check::<S>(at(1)), "`S::first`";

        #[native(vertex)] { near: f32 }, wgsl("a.wgsl", entry = "main"), wgsl().check::<S>(main), PASSES;
        #[native(vertex)] { near: f32, far: f32, more: f32 },
            wgsl("a.wgsl", entry = "main"), wgsl().check::<S>(main), "does not read";
        #[native(vertex)] { near: f32 },
            wgsl("a.wgsl", entry = "other"), wgsl().check::<S>(Selector::Entry("other")), "it has `main`";
        { near: f32 }, wgsl("a.wgsl", entry = "main"), wgsl().check::<S>(main), "add `vertex`";

        #[native(vertex)] { near: f32, far: f32 }, wgsl("a.wgsl", name = "Point"), wgsl().check::<S>("Point"), PASSES;
        #[native(vertex)] { near: f32, far: f32 },
            wgsl("a.wgsl", name = "Crossed"), wgsl().check::<S>("Crossed"), "reads `near` at location 1";
    }
}

/// The lines of a message, without what only one of the two ways can say.
fn sentences(message: &str, user: &UserCrate) -> Vec<String> {
    let folder = user.path("").display().to_string();
    let mut message = message.replace(&folder, "").replace("a.spv, ", "").replace("a.spv: ", "");
    for (in_attribute, in_test) in SPELLINGS {
        message = message.replace(in_attribute, in_test);
    }
    // A test can say that a field holds rows, and an attribute can transpose it.
    let line = |line: &str| line.trim().trim_end_matches(':').split(" there, or ").next().unwrap().to_owned();
    message.lines().map(line).filter(|line| !line.is_empty()).collect()
}

/// A report without the tables of both layouts, which the compiler has no room for.
fn without_tables(report: &Report) -> String {
    let text = report.to_string();
    let is_table = |paragraph: &&str| paragraph.contains("offset  ") || paragraph.starts_with("the shader's ");
    Vec::from_iter(text.split("\n\n").filter(|paragraph| !is_table(paragraph))).join("\n")
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn each_option_gives_one_verdict_in_the_same_words() {
    let user = UserCrate::new("parity", BUILD);
    user.write("a.wgsl", SHADER).write("common/view.wgsl", "struct View { eye: f32 }");
    user.write("a.spv", compile_with_naga(STRIPPED, false));
    let cases = cases(&user);
    let derive = "#[derive(native_struct_core::NativeStruct, Clone, Copy)] #[repr(C)]";
    let lines = cases.iter().map(|case| format!("const _: () = {{ {derive} {} }};\n", case.declaration));
    let errors =
        check(user.write("src/main.rs", format!("#![allow(warnings)] {}fn main() {{}}", String::from_iter(lines))));

    for (Case { declaration, result, expected }, line) in cases.iter().zip(1..) {
        let own: Vec<_> = errors.iter().filter(|error| error.line == line).collect();
        match (result, &own[..]) {
            (Ok(()), []) if *expected == PASSES => {}
            (Err(report), [error]) if *expected != PASSES && error.message.contains(expected) => {
                assert_eq!(
                    sentences(&error.message, &user),
                    sentences(&without_tables(report), &user),
                    "{declaration}"
                );
            }
            _ => panic!("{declaration}\nexpected: {expected:?}\nthe test: {result:?}\nthe attribute: {own:#?}"),
        }
    }
}
