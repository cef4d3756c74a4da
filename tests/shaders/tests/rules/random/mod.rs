//! The differential test. For each rule, rustc refuses a few hundred random structs; the fixes in its errors are
//! applied word for word; the result must compile, and have the layout that a real shader compiler gives it.

mod apply;
mod model;
mod render;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use fastrand::Rng;
use native_struct_tests_shaders::glslang;

use self::model::{Case, Generator, Language, Type};

const CASES: usize = 250;

/// The offset and size of each `(struct, field)`, as rustc chose them. The field `-` is the whole struct.
type Numbers = HashMap<(String, String), (usize, usize)>;

/// A crate of random structs.
struct Project {
    rule: &'static str,
    folder: PathBuf,
    cases: Vec<Case>,
}

impl Project {
    /// Generates the cases, and applies the fixes that the first build lists.
    fn fixed(rule: &'static str, language: Language, seed: u64) -> Self {
        let mut generator = Generator { rng: Rng::with_seed(seed), language, pads_vec3: rule != "scalar" };
        let cases = (0..CASES).map(|number| generator.case(number)).collect();
        let mut project = Self { rule, folder: Path::new(env!("CARGO_TARGET_TMPDIR")).join(rule), cases };
        project.write_manifest();

        let errors = String::from_utf8(project.cargo_run(None).stderr).unwrap();
        let refused = errors.matches("does not have the").count();
        assert!((CASES / 2..CASES).contains(&refused), "{refused} of {CASES} cases were refused:\n{errors}");
        for fix in errors.lines().map(str::trim).filter(|line| line.starts_with("- ")) {
            apply::apply(fix, &mut project.cases);
        }
        project
    }

    fn write_manifest(&self) {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let manifest = format!(
            r#"
            package = {{ name = "random-{}", edition = "2024" }}
            workspace = {{}}
            profile.dev = {{ debug = false, incremental = false }}

            [dependencies]
            glam = "0.34"
            native-struct-core = {{ path = {:?}, features = ["glam-0_34", "verify-spirv", "verify-wgsl"] }}
            "#,
            self.rule,
            workspace.join("native-struct-core"),
        );
        fs::create_dir_all(self.folder.join("src")).unwrap();
        fs::write(self.folder.join("Cargo.toml"), manifest).unwrap();
        fs::copy(workspace.join("Cargo.lock"), self.folder.join("Cargo.lock")).unwrap();
    }

    fn cargo_run(&self, shader: Option<&str>) -> Output {
        fs::write(self.folder.join("src/main.rs"), render::rust(&self.cases, self.rule)).unwrap();
        let arguments = ["run", "--quiet", "--offline", "--color=never", "--target-dir", "../random-target", "--"];
        Command::new(env!("CARGO")).current_dir(&self.folder).args(arguments).args(shader).output().unwrap()
    }

    /// Builds the fixed structs, and checks them against the shader of that file name and content.
    fn run(&self, shader: Option<(&str, &[u8])>) -> Numbers {
        if let Some((name, content)) = shader {
            fs::write(self.folder.join(name), content).unwrap();
        }
        let output = self.cargo_run(shader.map(|(name, _)| name));
        assert!(output.status.success(), "in {}:\n{}", self.folder.display(), String::from_utf8_lossy(&output.stderr));
        let parse = |line: &str| {
            let [owner, field, offset, size] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
            ((owner.into(), field.into()), (offset.parse().unwrap(), size.parse().unwrap()))
        };
        String::from_utf8(output.stdout).unwrap().lines().map(parse).collect()
    }
}

fn agrees_with_glslang(rule: &'static str, seed: u64) {
    let project = Project::fixed(rule, Language::Glsl, seed);
    let spirv = glslang::compile(&render::glsl(&project.cases, rule), &[]).unwrap();
    assert!(project.run(Some(("shader.spv", &spirv))).len() > CASES);
}

fn agrees_with_naga(rule: &'static str, seed: u64) {
    let project = Project::fixed(rule, Language::Wgsl, seed);
    let is_uniform = rule == "wgsl_uniform";
    let shaders = project.cases.iter().enumerate().map(|(binding, case)| render::wgsl(case, binding, is_uniform));
    let (texts, sizes): (String, Vec<_>) = shaders.unzip();
    let numbers = project.run(Some(("shader.wgsl", (render::WGSL_HEADER.to_owned() + &texts).as_bytes())));
    for (case, size) in project.cases.iter().zip(sizes) {
        let name = &case.root().name;
        let (_, ours) = numbers[&(name.clone(), "-".into())];
        assert!(ours == size || is_uniform && ours == size.next_multiple_of(16), "{name}: {ours}, not {size}");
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
    let project = Project::fixed("opencl", Language::OpenCl, 4);
    let numbers = project.run(None);
    let mut source = render::opencl(&project.cases);
    let mut require =
        |expression: String, value| source += &format!("_Static_assert({expression} == {value}, \"\");\n");
    for item in project.cases.iter().flat_map(|case| &case.0) {
        let owner = &item.name;
        require(format!("sizeof({owner})"), numbers[&(owner.clone(), "-".into())].1);
        for (name, ty) in item.members() {
            let (offset, size) = numbers[&(owner.clone(), name.into())];
            require(format!("__builtin_offsetof({owner}, {name})"), offset);
            // Both sides have the same lengths, so equal sizes are equal strides.
            if matches!(ty, Type::Array(..) | Type::Matrix { .. }) {
                require(format!("sizeof((({owner} *)0)->{name})"), size);
            }
        }
    }
    fs::write(project.folder.join("shader.cl"), source).unwrap();
    let arguments = ["--target=spir64", "-cl-std=CL1.2", "-fsyntax-only", "shader.cl"];
    let output = Command::new("clang").current_dir(&project.folder).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
