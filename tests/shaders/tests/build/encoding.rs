//! Random structs with `encode`, against shaders that order, align and transpose their members otherwise.

use std::collections::HashMap;

use fastrand::Rng;
use native_struct_test_support::UserCrate;

use crate::cargo::{BUILD, run};
use crate::random::declaration::{Generator, Member, Number, Type};
use crate::random::layout::{Leaf, LeafKind, Rule};
use crate::random::mutate::Mutation;
use crate::random::rust::{HEADER, Kind, Twin};
use crate::random::shader::{Holding, Language, ShaderSource};

const CASES: usize = 60;
const PARTS: &str = include_str!("../parts.rs.in");

fn real_leaves(rule: Rule, members: &[Member]) -> impl Iterator<Item = Leaf> {
    rule.leaves(members).into_iter().filter(|leaf| leaf.kind == LeafKind::Real)
}

/// A block that gives each number of `Root` a value of its own, and prints its GPU bytes after it has read them back,
/// and has written each of `parts` alone.
fn block(items: &str, parts: &[String], values: &HashMap<String, u32>) -> String {
    let assign = |(path, value): (&String, &u32)| format!("root{} = {value} as _; ", path.replace("._", "."));
    let assignments: String = values.iter().map(assign).collect();
    let parts: String = parts.iter().map(|path| format!("part!(pieces, root: Root, {path}); ")).collect();
    format!(
        "{{ {items} let mut root = Root::default(); {assignments} let bytes = root.gpu_bytes(); \
         let mut pieces = Pieces::of(&root); {parts} pieces.finish(); \
         assert_eq!(Root::read_gpu(&bytes).unwrap(), root); println!(\"{{:?}}\", &bytes[..]); }}\n"
    )
}

/// The paths of parts that together are the whole of these members.
fn cut(members: &[Member], before: &str, rng: &mut Rng) -> Vec<String> {
    fn cut_value(ty: &Type, path: String, rng: &mut Rng) -> Vec<String> {
        match ty {
            Type::Struct(members) if rng.bool() => cut(members, &format!("{path}."), rng),
            Type::Array(element, len) if rng.bool() => {
                (0..*len).flat_map(|index| cut_value(element, format!("{path}[{index}]"), rng)).collect()
            }
            _ => vec![path],
        }
    }
    let real = members.iter().filter(|member| !member.is_padding());
    real.flat_map(|member| cut_value(&member.ty, format!("{before}{}", member.name.trim_start_matches('_')), rng))
        .collect()
}

/// The bytes up to the shader's last number.
fn expected_bytes(rule: Rule, shader: &[Member], values: &HashMap<String, u32>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Leaf { path, offset, number, .. } in real_leaves(rule, shader) {
        let bits = if number == Number::Float { (values[&path] as f32).to_bits() } else { values[&path] };
        bytes.resize(bytes.len().max(offset + 4), 0);
        bytes[offset..offset + 4].copy_from_slice(&bits.to_ne_bytes());
    }
    bytes
}

fn numbers_go_where_the_shader_reads_them(language: Language) {
    let (mut generator, mut source) = (Generator::new(15), ShaderSource::new(language));
    let (mut blocks, mut expected) = (String::new(), Vec::new());
    for _ in 0..CASES {
        let rule = if language == Language::Glsl && generator.rng.bool() { Rule::Std140 } else { Rule::Std430 };
        let rust = generator.members(2);
        let mut shader = rust.clone();
        let row_major = (language == Language::Glsl).then_some(Mutation::RowMajor);
        for mutation in [Mutation::Swap, Mutation::Swap, Mutation::Pad, Mutation::Realign].into_iter().chain(row_major)
        {
            shader = mutation.apply(&shader, &mut generator).unwrap_or(shader);
        }
        let binding = source.add(&shader, rule, Holding::Whole);
        let options = format!("default, {}(\"shader\", binding(0, {binding}))", language.format());
        let values = real_leaves(rule, &rust).map(|leaf| leaf.path).zip(1..).collect();
        let items = Twin { kind: Kind::EncodedByShader, rule, language }.items(&rust, &options);
        blocks += &block(&items, &cut(&rust, "", &mut generator.rng), &values);
        expected.push(expected_bytes(rule, &shader, &values));
    }

    let user = UserCrate::new(&format!("encoding-{language:?}"), BUILD);
    let lines = run(user
        .write("shader", source.compile())
        .write("src/main.rs", format!("{HEADER}{PARTS}fn main() {{\n{blocks}}}")));
    assert_eq!(lines.len(), CASES);
    for (binding, (line, mut expected)) in lines.iter().zip(expected).enumerate() {
        let bytes: Vec<u8> = serde_json::from_str(line).unwrap();
        expected.resize(expected.len().max(bytes.len()), 0);
        assert_eq!(bytes, expected, "binding {binding}");
    }
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn numbers_go_where_wgsl_reads_them() {
    numbers_go_where_the_shader_reads_them(Language::Wgsl);
}

#[test]
#[ignore = "needs glslangValidator"]
fn numbers_go_where_glsl_reads_them() {
    numbers_go_where_the_shader_reads_them(Language::Glsl);
}
