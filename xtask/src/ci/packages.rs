//! Uses the crates as a stranger would: in a new crate outside the checkout, from their packages and from git.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::project::PUBLISHED;

const IMPORT: &str = "native-struct-import";

const HEADER: &str = "typedef struct { unsigned char kind; double weight; char name[8]; } Probe;\n";
const USES_IMPORTED: &str = r#"#[path = "../imported.rs"]
pub mod imported;

fn main() {
    println!("{}", imported::LAYOUTS[0]);
}
"#;
const USES_BINDINGS_ALONE: &str = r#"use native_struct_bindings::cuda::CudaTextureDesc;
use native_struct_bindings::prelude::*;

fn main() {
    println!("is_null: {}", CudaTextureDesc::create().as_ptr().is_null());
}
"#;
const USES_SHADER: &str = r#"use native_struct_core::prelude::*;

#[derive(NativeStruct)]
#[native(wgsl("light.wgsl"), encode)]
struct Light { position: [f32; 3], color: [f32; 3], casts_shadow: bool }

fn main() {
    println!("{} bytes", Light { position: [0.0; 3], color: [1.0; 3], casts_shadow: true }.gpu_bytes().len());
}
"#;

/// Where a stranger gets the crates.
struct Source {
    name: &'static str,
    /// What follows a dependency's name in a manifest, between braces.
    dependency: String,
    /// The arguments of `cargo install` that name the import tool.
    install: Vec<String>,
    /// Cargo's configuration.
    config: String,
}

pub(super) fn check(shell: &Shell) -> Result<()> {
    let outside = tempfile::tempdir()?;
    let outside = outside.path();
    let packages = Source {
        name: "from-packages",
        dependency: "version = \"*\"".to_owned(),
        install: vec![format!("--path={}", outside.join(IMPORT).display())],
        config: unpack(shell, outside)?,
    };
    // This takes the last commit, without any uncommitted change.
    let url = format!("file://{}", shell.current_dir().display());
    let git = Source {
        name: "from-git",
        dependency: format!("git = {url:?}"),
        install: vec![format!("--git={url}"), IMPORT.to_owned()],
        config: String::new(),
    };
    [packages, git].iter().try_for_each(|source| source.try_out(shell, outside))
}

/// Packages the crates, unpacks them in `folder`, and returns the table that puts them in the registry's place.
fn unpack(shell: &Shell, folder: &Path) -> Result<String> {
    // Building the new crate is the verification.
    cmd!(shell, "cargo package --quiet --allow-dirty --no-verify --target-dir {folder}").run()?;
    let mut patches = "[patch.crates-io]\n".to_owned();
    for package in PUBLISHED {
        let (archives, unpacked) = (shell.read_dir(folder.join("package"))?, shell.create_dir(folder.join(package))?);
        let is_archive = |name: &str| name.starts_with(package) && name.ends_with(".crate");
        let archive =
            archives.iter().find(|path| path.file_name().and_then(|name| name.to_str()).is_some_and(is_archive));
        let archive = archive.with_context(|| format!("cargo made no package of {package}"))?;
        cmd!(shell, "tar --extract --strip-components=1 --file {archive} --directory {unpacked}").run()?;
        for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
            let packaged = shell.read_file(unpacked.join(file)).ok();
            ensure!(packaged == Some(shell.read_file(file)?), "the package of {package} lacks {file}");
        }
        patches += &format!("{package} = {{ path = {unpacked:?} }}\n");
    }
    Ok(patches)
}

impl Source {
    fn try_out(&self, shell: &Shell, outside: &Path) -> Result<()> {
        let shader = shell.read_file("native-struct-core/shaders/light.wgsl")?;
        let layouts = shell.read_file("bindings/examples/layouts.rs")?;
        // All of it shares one folder of builds, and the configuration of the folder above.
        let _target = shell.push_env("CARGO_TARGET_DIR", outside.join("target"));
        shell.write_file(outside.join(".cargo/config.toml"), &self.config)?;
        let _outside = shell.push_dir(shell.create_dir(outside.join(self.name))?);

        let tool = self.install_import(shell)?;
        self.depend_on(shell, &["native-struct-core"])?;
        shell.write_file("probe.h", HEADER)?;
        cmd!(shell, "{tool} native-struct import probe.h -o src/imported.rs").run()?;
        run(shell, "imported", USES_IMPORTED, "struct Probe: size 24")?;

        self.depend_on(shell, &["native-struct-bindings"])?;
        run(shell, "alone", USES_BINDINGS_ALONE, "is_null: false")?;

        self.depend_on(shell, &["native-struct-core", "native-struct-bindings"])?;
        run(shell, "layouts", &layouts, "struct CudaTextureDesc")?;

        shell.write_file("light.wgsl", &shader)?;
        let with_shader = cmd!(shell, "cargo run --quiet --bin shader --features native-struct-core/build-wgsl");
        shell.write_file("src/bin/shader.rs", USES_SHADER)?;
        ensure!(with_shader.read()? == "32 bytes", "the light is not placed by its shader");
        shell.write_file("light.wgsl", shader.replace("color", "tint"))?;
        let errors = with_shader.ignore_status().read_stderr()?;
        ensure!(errors.contains("`Light::color` is named `tint`"), "a changed shader gave:\n{errors}");
        eprintln!("The import tool and the examples run in a new crate, {}.", self.name);
        Ok(())
    }

    fn install_import(&self, shell: &Shell) -> Result<PathBuf> {
        let (root, install) = (shell.current_dir().join("tools"), &self.install);
        cmd!(shell, "cargo install --quiet --debug --root {root} {install...}").run()?;
        Ok(root.join("bin/cargo-native-struct"))
    }

    fn depend_on(&self, shell: &Shell, packages: &[&str]) -> Result<()> {
        let Self { name, dependency, .. } = self;
        let dependencies: String = packages.iter().map(|package| format!("{package} = {{ {dependency} }}\n")).collect();
        let manifest = format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n\n[dependencies]\n{dependencies}");
        shell.create_dir("src/bin")?;
        Ok(shell.write_file("Cargo.toml", manifest)?)
    }
}

fn run(shell: &Shell, program: &str, code: &str, expected: &str) -> Result<()> {
    shell.write_file(format!("src/bin/{program}.rs"), code)?;
    let output = cmd!(shell, "cargo run --quiet --bin {program}").read()?;
    ensure!(output.contains(expected), "`{program}` did not print `{expected}`:\n{output}");
    Ok(())
}
