//! rustc refuses a few hundred careless structs with `layout`. The fixes in its errors are applied word for word. The
//! result must compile, and have the layout that a real compiler gives it.

use fastrand::Rng;
use native_struct_test_support::UserCrate;

use super::model::{Case, Generator, Language, Manner, Type};
use super::oracle::{self, Numbers};
use super::program::user_crate;
use super::{apply, render};

const CASES: usize = 250;

/// Random structs, after their fixes.
struct Fixed {
    rule: &'static str,
    user: UserCrate,
    cases: Vec<Case>,
}

impl Fixed {
    /// Generates the cases, and applies the fixes that the first build lists. A case that needs `encode` is dropped.
    fn new(rule: &'static str, language: Language, seed: u64) -> Self {
        let manner = Manner::Careless { pads_vec3: !matches!(rule, "scalar" | "cuda" | "hlsl_cbuffer") };
        let mut generator = Generator { rng: Rng::with_seed(seed), language, manner };
        let cases = (0..CASES).map(|number| generator.case(number)).collect();
        let mut fixed = Self { rule, user: user_crate(&format!("layout-{rule}")), cases };

        let errors =
            String::from_utf8(fixed.user.write("src/main.rs", fixed.program()).cargo(&["build"]).stderr).unwrap();
        let refused = errors.matches("does not have the").count();
        assert!((CASES / 2..CASES).contains(&refused), "{refused} of {CASES} cases were refused:\n{errors}");
        for fix in errors.lines().map(str::trim).filter(|line| line.starts_with("- ")) {
            if fix.contains("write `encode(hlsl_cbuffer)`") {
                fixed.cases.retain(|case| case.0.iter().all(|item| !fix.starts_with(&format!("- `{}::", item.name))));
            } else {
                apply::apply(fix, &mut fixed.cases);
            }
        }
        fixed
    }

    /// A program that prints `struct field offset size` for each field and `struct - 0 size` for each struct. Given a
    /// shader's path, it first checks each case against it.
    fn program(&self) -> String {
        let layouts: String =
            self.cases.iter().flat_map(|case| &case.0).map(|item| format!("{}::LAYOUT,\n", item.name)).collect();
        let check = |case: &Case| format!("shader.check::<{0}>(\"{0}\").unwrap();\n", case.root().name);
        include_str!("fixes.rs.in")
            .replace("$items", &render::rust(&self.cases, &format!("layout({})", self.rule)))
            .replace("$layouts", &layouts)
            .replace("$checks", &self.cases.iter().map(check).collect::<String>())
    }

    /// Builds the fixed structs, checks them against the shader of that file name and content, and returns rustc's
    /// numbers.
    fn run(&self, shader: Option<(&str, &[u8])>) -> Numbers {
        let parse = |line: &str| {
            let [owner, field, offset, size] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
            ((owner.into(), field.into()), (offset.parse().unwrap(), size.parse().unwrap()))
        };
        if let Some((name, content)) = shader {
            self.user.write(name, content);
        }
        self.user
            .write("src/main.rs", self.program())
            .run(shader.map(|(name, _)| name).as_slice())
            .lines()
            .map(parse)
            .collect()
    }
}

fn agrees_with_glslang(rule: &'static str, seed: u64) {
    let fixed = Fixed::new(rule, Language::Glsl, seed);
    assert!(fixed.run(Some(("shader.spv", &oracle::spirv(&fixed.cases, rule)))).len() > CASES);
}

fn agrees_with_naga(rule: &'static str, seed: u64) {
    let fixed = Fixed::new(rule, Language::Wgsl, seed);
    let is_uniform = rule == "wgsl_uniform";
    let shaders = fixed.cases.iter().enumerate().map(|(binding, case)| render::wgsl(case, binding, is_uniform));
    let (texts, sizes): (String, Vec<_>) = shaders.unzip();
    let numbers = fixed.run(Some(("shader.wgsl", (render::WGSL_HEADER.to_owned() + &texts).as_bytes())));
    for (case, size) in fixed.cases.iter().zip(sizes) {
        let name = &case.root().name;
        let (_, ours) = numbers[&(name.clone(), "-".into())];
        assert!(ours == size || is_uniform && ours == size.next_multiple_of(16), "{name}: {ours}, not {size}");
    }
}

fn agrees_with_clang(rule: &'static str, language: Language, seed: u64) {
    let fixed = Fixed::new(rule, language, seed);
    let (ours, theirs) = (fixed.run(None), oracle::clang_numbers(&fixed.cases, language));
    for item in fixed.cases.iter().flat_map(|case| &case.0) {
        let whole = (item.name.clone(), "-".to_owned());
        assert_eq!(ours[&whole], theirs[&whole], "{whole:?}");
        for (name, ty) in item.members() {
            let key = (item.name.clone(), name.to_owned());
            assert_eq!(ours[&key].0, theirs[&key].0, "the offset of {key:?}");
            // Both sides have the same lengths, so equal sizes are equal strides.
            if matches!(ty, Type::Array(..) | Type::Matrix { .. }) {
                assert_eq!(ours[&key].1, theirs[&key].1, "the size of {key:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs glslangValidator"]
fn fixed_std140_structs_agree_with_glslang() {
    agrees_with_glslang("std140", 140);
}

#[test]
#[ignore = "needs glslangValidator"]
fn fixed_std430_structs_agree_with_glslang() {
    agrees_with_glslang("std430", 430);
}

#[test]
#[ignore = "needs glslangValidator"]
fn fixed_scalar_structs_agree_with_glslang() {
    agrees_with_glslang("scalar", 1);
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn fixed_wgsl_uniform_structs_agree_with_naga() {
    agrees_with_naga("wgsl_uniform", 2);
}

#[test]
#[ignore = "needs minutes to build a crate of its own"]
fn fixed_wgsl_storage_structs_agree_with_naga() {
    agrees_with_naga("wgsl_storage", 3);
}

#[test]
#[ignore = "needs clang"]
fn fixed_opencl_structs_agree_with_clang() {
    agrees_with_clang("opencl", Language::OpenCl, 4);
}

#[test]
#[ignore = "needs clang, and a network for NVIDIA's headers"]
fn fixed_cuda_structs_agree_with_clang() {
    agrees_with_clang("cuda", Language::Cuda, 5);
}

#[test]
#[ignore = "needs a network, for slangc"]
fn fixed_hlsl_cbuffer_structs_agree_with_slangc() {
    let fixed = Fixed::new("hlsl_cbuffer", Language::Hlsl, 6);
    let kept = fixed.cases.len();
    assert!((CASES / 10..CASES).contains(&kept), "{kept} of {CASES} cases need no `encode`");
    assert!(fixed.run(Some(("shader.spv", &oracle::spirv(&fixed.cases, fixed.rule)))).len() > kept);
}
