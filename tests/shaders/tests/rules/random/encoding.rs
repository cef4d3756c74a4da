//! Natural structs with `encode` must put each number where a real compiler has it, with zeros elsewhere, and decode
//! to what went in. Their parts, written one at a time, must give the same bytes.

use fastrand::Rng;

use super::model::{Case, Generator, Language, Manner};
use super::oracle::{self, Layout};
use super::program::user_crate;
use super::{parts, render};

const CASES: usize = 200;
/// How many of them are also written part by part, each of which has a plan to compile.
const CUT_CASES: usize = 30;
/// A larger case tests nothing more, and is slow to run in a debug build.
const MAX_NUMBERS: usize = 2000;

fn cases(language: Language, seed: u64) -> Vec<Case> {
    let mut generator = Generator { rng: Rng::with_seed(seed), language, manner: Manner::Natural };
    (0..).map(|number| generator.case(number)).filter(|case| case.number_count() <= MAX_NUMBERS).take(CASES).collect()
}

fn encode_as(rule: &str, cases: &[Case], layouts: impl IntoIterator<Item = Layout>) {
    let line =
        |Layout { size, offsets }| offsets.iter().fold(size.to_string(), |line, at| format!("{line} {at}")) + "\n";
    let layouts: String = layouts.into_iter().map(line).collect();

    let mut program = include_str!("encoding.rs.in").to_owned() + &render::rust(cases, &format!("encode({rule})"));
    for item in cases.iter().flat_map(|case| &case.0) {
        let members = item.members().map(|(name, _)| format!("{name} "));
        let skipped = item.fields.iter().filter(|field| field.shader.is_none()).map(|field| format!("{} ", field.name));
        program +=
            &format!("numbers!({}: {}; {});\n", item.name, String::from_iter(members), String::from_iter(skipped));
    }
    program += include_str!("../../parts.rs.in");
    let mut rng = Rng::with_seed(1);
    let cut = |case: &Case| {
        let (root, parts) = (&case.root().name, parts::statements(case, &mut rng));
        format!(
            "|| {{ let value = filled::<{root}>(); let mut pieces = Pieces::of(&value); {parts} pieces.finish() }},\n"
        )
    };
    program += &format!("const CUTS: &[fn()] = &[{}];", String::from_iter(cases[..CUT_CASES].iter().map(cut)));
    let roots: String = cases.iter().map(|case| format!("check::<{}>,\n", case.root().name)).collect();
    program += &format!("const CHECKS: &[fn(usize, usize, &[usize])] = &[{roots}];");

    let user = user_crate(&format!("encode-{rule}"));
    let output = user.write("src/main.rs", program).write("layouts.txt", layouts).run(&["layouts.txt"]);
    assert_eq!(output.trim(), format!("{CASES} agree, {CUT_CASES} in parts"));
}

fn agrees_with_spirv(rule: &str, language: Language, seed: u64) {
    let cases = cases(language, seed);
    encode_as(rule, &cases, oracle::from_spirv(&oracle::spirv(&cases, rule)));
}

fn agrees_with_naga(rule: &str, seed: u64) {
    let cases = cases(Language::Wgsl, seed);
    encode_as(rule, &cases, cases.iter().map(|case| oracle::from_naga(case, rule == "wgsl_uniform")));
}

fn agrees_with_clang(rule: &str, language: Language, seed: u64) {
    let cases = cases(language, seed);
    let numbers = oracle::clang_numbers(&cases, language);
    encode_as(rule, &cases, cases.iter().map(|case| oracle::from_clang(case, &numbers)));
}

#[test]
#[ignore = "needs glslangValidator"]
fn std140_agrees_with_glslang() {
    agrees_with_spirv("std140", Language::Glsl, 11);
}

#[test]
#[ignore = "needs glslangValidator"]
fn std430_agrees_with_glslang() {
    agrees_with_spirv("std430", Language::Glsl, 12);
}

#[test]
#[ignore = "needs glslangValidator"]
fn scalar_agrees_with_glslang() {
    agrees_with_spirv("scalar", Language::Glsl, 13);
}

#[test]
#[ignore = "needs a network, for slangc"]
fn hlsl_cbuffer_agrees_with_slangc() {
    agrees_with_spirv("hlsl_cbuffer", Language::Hlsl, 14);
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn wgsl_uniform_agrees_with_naga() {
    agrees_with_naga("wgsl_uniform", 15);
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn wgsl_storage_agrees_with_naga() {
    agrees_with_naga("wgsl_storage", 16);
}

#[test]
#[ignore = "needs clang"]
fn opencl_agrees_with_clang() {
    agrees_with_clang("opencl", Language::OpenCl, 17);
}

#[test]
#[ignore = "needs clang, and a network for NVIDIA's headers"]
fn cuda_agrees_with_clang() {
    agrees_with_clang("cuda", Language::Cuda, 18);
}
