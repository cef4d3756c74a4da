//! A generated package, and the compiler's run on it.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::shader::{self, Check};
use super::source::{Size, Style};
use crate::bench::measure::{Process, Usage};

/// The packages stay here afterwards, for profiling.
const HOME: &str = "target/bench/compile";

/// Whether cargo writes an incremental cache. By default it does so for a dependency by path, as ours are here, and never
/// for one from git or a registry.
#[derive(Clone, Copy)]
pub(super) enum Incremental {
    Default,
    Off,
}

pub(super) struct Package {
    pub(super) directory: PathBuf,
}

/// The line of `[dependencies]` for our core crate, with these features.
pub(super) fn core(features: &str) -> String {
    format!("native-struct-core = {{ path = \"../../../../native-struct-core\", features = [{features}] }}\n")
}

impl Package {
    pub(super) fn of_structs(shell: &Shell, style: Style, size: Size) -> Result<Self> {
        let name = format!("{}-{}x{}", style.package_name(), size.structs, size.fields);
        Self::write(shell, &name, style.dependencies(), &style.source(size))
    }

    pub(super) fn with_shader(shell: &Shell, structs: usize, check: Check) -> Result<Self> {
        let glam =
            |features| format!("glam = {{ version = \"0.34\", default-features = false, features = [{features}] }}\n");
        let (name, dependencies) = match check {
            Check::Shader => ("shader", core(r#""build-wgsl""#)),
            Check::Rule => ("rule", core("")),
            Check::Encoded => ("encoded", core(r#""build-wgsl", "glam-0_34""#) + &glam(r#""std""#)),
            Check::Encase => ("encase", glam(r#""std", "encase-013", "integer-types""#) + "encase = \"*\"\n"),
        };
        let package = Self::write(shell, &format!("{name}-{structs}"), &dependencies, &shader::rust(structs, check))?;
        shell.write_file(package.directory.join(shader::FILE), shader::wgsl(structs, check))?;
        Ok(package)
    }

    pub(super) fn with_groups(shell: &Shell, groups: usize, is_derived: bool) -> Result<Self> {
        let dependencies =
            core(r#""build-wgsl", "wgpu-31""#) + "wgpu = { version = \"31\", default-features = false }\n";
        let source = shader::rust(1, Check::Shader) + &shader::rust_groups(groups, is_derived);
        let package = Self::write(shell, &format!("groups-{groups}-{is_derived}"), &dependencies, &source)?;
        shell.write_file(package.directory.join(shader::FILE), shader::wgsl(1, Check::Shader))?;
        for index in 0..groups {
            shell.write_file(package.directory.join(format!("pass_{index}.wgsl")), shader::wgsl_group())?;
        }
        Ok(package)
    }

    pub(super) fn write(shell: &Shell, name: &str, dependencies: &str, source: &str) -> Result<Self> {
        let directory = shell.current_dir().join(HOME).join(name);
        let manifest = format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n\n[workspace]\n\n[dependencies]\n");
        shell.write_file(directory.join("Cargo.toml"), manifest + dependencies)?;
        shell.write_file(directory.join("src/lib.rs"), source)?;
        shell.copy_file("tests/bench/Cargo.lock", &directory)?;
        Ok(Self { directory })
    }

    /// Checks the package with its dependencies, and returns the run of the compiler on the package alone.
    pub(super) fn check(&self, shell: &Shell) -> Result<Process> {
        self.script(shell, &self.last_rustc(shell, &[])?)
    }

    /// As `check`, but without lints, as cargo checks a crate from a registry.
    pub(super) fn check_as_dependency(&self, shell: &Shell) -> Result<Process> {
        self.script(shell, &format!("{} --cap-lints allow", self.last_rustc(shell, &[])?))
    }

    /// Returns the run of the compiler on one of the dependencies.
    pub(super) fn check_dependency(&self, shell: &Shell, name: &str) -> Result<Process> {
        self.cargo(shell, "clean").args(["--quiet", "--package", name]).quiet().run()?;
        self.script(shell, &self.last_rustc(shell, &["--package", name])?)
    }

    /// Runs `cargo check`, and returns the last command that it ran.
    fn last_rustc(&self, shell: &Shell, arguments: &[&str]) -> Result<String> {
        let output = self.cargo(shell, "check").arg("--verbose").args(arguments).ignore_status().output()?;
        let log = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} does not compile:\n{log}", self.directory.display());
        let rustc = log.lines().rev().find_map(|line| line.trim().strip_prefix("Running `")?.strip_suffix('`'));
        Ok(rustc.context("cargo did not run the compiler")?.to_owned())
    }

    /// The script's arguments go before the command, as in `sh rustc.sh perf record`.
    fn script(&self, shell: &Shell, rustc: &str) -> Result<Process> {
        let script = self.directory.join("rustc.sh");
        shell.write_file(
            &script,
            format!("cd \"$(dirname \"$0\")\" && CARGO_MANIFEST_DIR=\"$PWD\" exec \"$@\" {rustc}\n"),
        )?;
        Ok(Process(vec!["sh".into(), script.into()]))
    }

    pub(super) fn fetch(&self, shell: &Shell) -> Result<()> {
        Ok(self.cargo(shell, "fetch").arg("--quiet").quiet().run()?)
    }

    /// Builds the package and its dependencies from nothing.
    pub(super) fn build_cold(&self, incremental: Incremental) -> Result<Usage> {
        let target = tempfile::tempdir_in(&self.directory)?;
        let manifest = self.directory.join("Cargo.toml");
        let mut arguments = ["cargo", "build", "--offline", "--manifest-path"].map(Into::into).to_vec();
        arguments.extend([manifest.into(), "--target-dir".into(), target.path().into()]);
        if let Incremental::Off = incremental {
            arguments.push("--config=build.incremental=false".into());
        }
        Process(arguments).usage()
    }

    /// Saves the shader, and times `cargo check` with the incremental cache. It must fail just if `error` is given, with that.
    pub(super) fn check_after_saving(&self, shell: &Shell, wgsl: &str, error: Option<&str>) -> Result<f64> {
        let check = self.cargo(shell, "check").env("CARGO_INCREMENTAL", "1").quiet().ignore_status();
        let start = Instant::now();
        shell.write_file(self.directory.join(shader::FILE), wgsl)?;
        let (output, seconds) = (check.output()?, start.elapsed().as_secs_f64());
        let log = String::from_utf8_lossy(&output.stderr);
        ensure!(
            error.map_or(output.status.success(), |error| log.contains(error)),
            "that is the wrong verdict:\n{log}"
        );
        Ok(seconds)
    }

    /// The features that each version of syn is built with.
    pub(super) fn syn_features(&self, shell: &Shell) -> Result<Vec<String>> {
        let tree = self.cargo(shell, "tree").args(["--quiet", "--prefix=none", "--no-dedupe", "--format={p}|{f}"]);
        let tree = tree.read()?;
        let lists = tree.lines().filter_map(|line| line.strip_prefix("syn ")?.split_once('|'));
        let features: Vec<_> = lists.flat_map(|(_, list)| list.split(',').map(str::to_owned)).collect();
        ensure!(!features.is_empty(), "syn is not among the dependencies:\n{tree}");
        Ok(features)
    }

    fn cargo<'a>(&self, shell: &'a Shell, command: &str) -> Cmd<'a> {
        let manifest = self.directory.join("Cargo.toml");
        cmd!(shell, "cargo {command} --color=never --manifest-path {manifest}")
            .env("CARGO_TARGET_DIR", shell.current_dir().join(HOME).join("target"))
            // With the incremental cache, each run after the first would skip most of the work.
            .env("CARGO_INCREMENTAL", "0")
    }
}
