//! The mutation test. Each right pair of a Rust struct and a shader's must pass. After one change to either side that
//! alters what the shader reads, the pair must be refused: by `verify::Shader`, and by `cargo check`.
//!
//! `MUTATION_ROUNDS=20` runs twenty times as many, and `MUTATION_SEED` others.

use std::collections::BTreeSet;
use std::env;

use native_struct_test_support::UserCrate;

use crate::cargo::{BUILD, check, run};
use crate::random::declaration::{Generator, Member, Type};
use crate::random::layout::{Leaf, LeafKind, Rule};
use crate::random::mutate::Mutation;
use crate::random::rust::{HEADER, Kind, Twin};
use crate::random::shader::{Holding, Language, ShaderSource};

const CASES_IN_A_ROUND: usize = 12;

/// What the pairs that come from one random struct share.
#[derive(Clone, Copy, Debug)]
struct Case {
    language: Language,
    kind: Kind,
    rule: Rule,
    holding: Holding,
}

struct Pair {
    case: Case,
    rust: Vec<Member>,
    binding: usize,
    /// `None` if the pair is right.
    mutation: Option<Mutation>,
}

impl Case {
    fn new(language: Language, number: usize, generator: &mut Generator) -> Self {
        let kind = match (number % 4, language) {
            (1, _) => Kind::EncodedByRule,
            (3, Language::Wgsl | Language::Glsl) => Kind::EncodedByShader,
            _ => Kind::Plain,
        };
        let rule = if language == Language::Wgsl || generator.rng.bool() { Rule::Std430 } else { Rule::Std140 };
        let holding = if number.is_multiple_of(3) { Holding::Elements } else { Holding::Whole };
        Self { language, kind, rule, holding }
    }

    fn fits_the_shader(self, mutation: Mutation) -> bool {
        let is_supported = mutation != Mutation::RowMajor || self.language != Language::Wgsl;
        is_supported && (self.holding == Holding::Whole || !mutation.qualifies())
    }

    fn fits_rust(self, mutation: Mutation) -> bool {
        !mutation.qualifies() || (mutation, self.kind) == (Mutation::Realign, Kind::Plain)
    }

    /// Whether the shader reads other values than Rust writes. What this overlooks is what the manual lists as never
    /// caught: without names, which member is which; and the fourth number of an element or a column of three.
    fn differs(self, rust: &[Member], shader: &[Member]) -> bool {
        let [rust_size, shader_size] = [rust, shader].map(|members| self.rule.size(&Type::Struct(members.to_vec())));
        let is_too_short = self.rule.leaves(shader).iter().any(|leaf| leaf.offset >= rust_size);
        let has_other_stride = self.holding == Holding::Elements && rust_size != shader_size;
        let has_wrong_size = self.kind != Kind::EncodedByShader && (is_too_short || has_other_stride);
        has_wrong_size || self.visible_leaves(rust) != self.visible_leaves(shader)
    }

    fn visible_leaves(self, members: &[Member]) -> Vec<Leaf> {
        let mut leaves = self.rule.leaves(members);
        leaves.retain(|leaf| leaf.kind != LeafKind::Padding || self.language == Language::Stripped);
        leaves.retain(|leaf| leaf.kind != LeafKind::Spare || self.kind != Kind::EncodedByShader);
        for leaf in &mut leaves {
            leaf.kind = LeafKind::Real;
            if self.language == Language::Stripped {
                leaf.path.clear();
            } else if self.kind == Kind::EncodedByShader {
                leaf.offset = 0;
            }
        }
        if self.language != Language::Stripped {
            leaves.sort();
        }
        leaves
    }

    /// The right pair and its mutants.
    fn pairs(self, generator: &mut Generator, shader: &mut ShaderSource) -> Vec<Pair> {
        let right = generator.members(2);
        let right_binding = shader.add(&right, self.rule, self.holding);
        let mut pairs = vec![Pair { case: self, rust: right.clone(), binding: right_binding, mutation: None }];
        for mutation in Mutation::ALL {
            let Some(mutant) = mutation.apply(&right, generator) else { continue };
            if self.fits_the_shader(mutation) && self.differs(&right, &mutant) {
                let binding = shader.add(&mutant, self.rule, self.holding);
                pairs.push(Pair { case: self, rust: right.clone(), binding, mutation: Some(mutation) });
            }
            if self.fits_rust(mutation) && self.differs(&mutant, &right) {
                pairs.push(Pair { case: self, rust: mutant, binding: right_binding, mutation: Some(mutation) });
            }
        }
        pairs
    }
}

impl Pair {
    fn items(&self, options: &str) -> String {
        let Case { kind, rule, language, .. } = self.case;
        Twin { kind, rule, language }.items(&self.rust, options)
    }

    /// A line with a module whose struct names the shader.
    fn with_attribute(&self, index: usize) -> String {
        let element = if self.case.holding == Holding::Elements { ", element" } else { "" };
        let source = if self.case.language == Language::Stripped { ", source = glsl" } else { "" };
        let attribute =
            format!("{}(\"shader\", binding(0, {}){element}{source})", self.case.language.format(), self.binding);
        format!("mod pair{index} {{ use super::*; {} }}\n", self.items(&attribute))
    }

    /// A line with a block that prints whether a test refuses the pair.
    fn with_test(&self) -> String {
        let check = if self.case.holding == Holding::Elements { "check_element" } else { "check" };
        let selector = format!("Selector::Binding {{ set: 0, binding: {} }}", self.binding);
        format!("{{ {} report(shader.{check}::<Root>({selector})); }}\n", self.items(""))
    }
}

fn refused_by_the_build(language: Language, shader: &[u8], pairs: &[&Pair]) -> Vec<bool> {
    let modules: String = pairs.iter().enumerate().map(|(index, pair)| pair.with_attribute(index)).collect();
    let user = UserCrate::new(&format!("mutants-built-{language:?}"), BUILD);
    user.write("shader", shader).write("src/main.rs", format!("{HEADER}{modules}fn main() {{}}"));
    let mut refused = vec![false; pairs.len()];
    for error in check(&user) {
        assert!(error.message.contains("does not match"), "{error:?}");
        assert!(!std::mem::replace(&mut refused[error.line - 2], true), "a second error: {error:?}");
    }
    refused
}

fn refused_by_a_test(language: Language, shader: &[u8], pairs: &[&Pair]) -> Vec<bool> {
    let blocks: String = pairs.iter().map(|pair| pair.with_test()).collect();
    let include = if language == Language::Wgsl { "include_str" } else { "include_bytes" };
    let source = if language == Language::Stripped { ".source(SourceLanguage::Glsl)" } else { "" };
    let program = format!(
        "{HEADER}use native_struct_core::verify::*;
        fn report(result: Result<(), Report>) {{
            println!(\"{{}}\", result.is_err_and(|report| report.mismatches().count() > 0));
        }}
        fn main() {{
            let shader = Shader::{}({include}!(\"../shader\")).unwrap(){source};\n{blocks}}}",
        language.format(),
    );
    let user = UserCrate::new(&format!("mutants-tested-{language:?}"), &["verify-spirv", "verify-wgsl"]);
    let lines = run(user.write("shader", shader).write("src/main.rs", program));
    lines.iter().map(|line| line.parse().unwrap()).collect()
}

#[track_caller]
fn assert_only_mutants_are_refused(pairs: &[&Pair], refused: &[bool], seed: u64) {
    assert_eq!(pairs.len(), refused.len());
    for (Pair { case, binding, mutation, .. }, is_refused) in pairs.iter().zip(refused) {
        assert_eq!(*is_refused, mutation.is_some(), "seed {seed}, binding {binding}: {mutation:?} of {case:?}");
    }
}

fn setting(name: &str) -> u64 {
    env::var(name).map_or(1, |value| value.parse().unwrap())
}

fn every_mutant_is_refused(language: Language) {
    let (mut tried, mut mutants) = (BTreeSet::new(), 0);
    for round in 0..setting("MUTATION_ROUNDS") {
        let seed = setting("MUTATION_SEED") + round;
        let (mut generator, mut shader) = (Generator::new(seed << 2 | language as u64), ShaderSource::new(language));
        let mut pairs = Vec::new();
        for number in 0..CASES_IN_A_ROUND {
            pairs.extend(Case::new(language, number, &mut generator).pairs(&mut generator, &mut shader));
        }
        let (shader, mut pairs) = (shader.compile(), Vec::from_iter(&pairs));
        tried.extend(pairs.iter().filter_map(|pair| pair.mutation));
        mutants += pairs.len() - CASES_IN_A_ROUND;
        assert_only_mutants_are_refused(&pairs, &refused_by_the_build(language, &shader, &pairs), seed);
        // The mutants of a struct that its shader places do not compile, so no test can have them.
        pairs.retain(|pair| pair.case.kind != Kind::EncodedByShader);
        assert_only_mutants_are_refused(&pairs, &refused_by_a_test(language, &shader, &pairs), seed);
    }
    println!("{language:?}: {mutants} mutants refused, of {tried:?}");
    assert!(mutants > 5 * CASES_IN_A_ROUND && tried.len() >= 8, "only {mutants} mutants, of {tried:?}");
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn every_mutant_of_wgsl_is_refused() {
    every_mutant_is_refused(Language::Wgsl);
}

#[test]
#[ignore = "needs glslangValidator"]
fn every_mutant_of_spirv_is_refused() {
    every_mutant_is_refused(Language::Glsl);
}

#[test]
#[ignore = "needs glslangValidator"]
fn every_mutant_of_spirv_without_names_is_refused() {
    every_mutant_is_refused(Language::Stripped);
}
