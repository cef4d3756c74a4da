//! `cargo xtask ci`: the checks that follow `cargo test --workspace`.

mod features;
mod packages;

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use xshell::{Shell, cmd};

use crate::guide::{self, ErrorWords};
use crate::project::{PUBLISHED, SHARED_FEATURES};
use crate::{compat, cross, layouts, parallel, project, registry, sanitize};

/// These select the packages outside the workspace.
const BENCHMARKS: &str = "--manifest-path=tests/bench/Cargo.toml";
const WGPU: &str = "--manifest-path=tests/wgpu/Cargo.toml";

#[derive(Args)]
pub(crate) struct Options {
    /// The steps to run. All of them by default.
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Step {
    /// rustfmt.
    Format,
    /// Clippy on all code, with warnings denied.
    Clippy,
    /// The published crates with no feature, each alone, and all.
    Features,
    /// The published crates with the compiler of their `rust-version`.
    OldestRust,
    /// rustdoc, with warnings denied.
    Docs,
    /// The examples, the benchmarks' own tests, and the tests that need a header, a tool or a driver, but no GPU.
    Tests,
    /// The tests of the math crates, which are slow to build.
    Math,
    /// The wgpu program on lavapipe, and the tests of the wgpu features.
    Wgpu,
    /// Each guide, word for word, in a new crate.
    Guides,
    /// `cargo xtask compat`.
    Compat,
    /// `cargo xtask layouts --check`.
    Layouts,
    /// `cargo xtask registry`.
    Registry,
    /// `cargo xtask cross`.
    Cross,
    /// The import tool, a shader's check and the bindings in a new crate, from the packages and from git.
    Packages,
    /// `cargo xtask sanitize`.
    Sanitize,
}

/// Where a step builds. Cargo locks that folder, so only steps of different ones gain from running side by side. Those
/// that take longest come first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum TargetFolder {
    Workspace,
    UserCrates,
    Unstable,
    Oldest,
    Outside,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let steps = if options.steps.is_empty() { Step::value_variants() } else { &options.steps };
    let mut by_folder = BTreeMap::<_, Vec<_>>::new();
    for &step in steps {
        by_folder.entry(step.target_folder()).or_default().push(step);
    }
    parallel::run(shell, &Vec::from_iter(by_folder.into_values()), |shell, steps| run_in_turn(shell, steps))
}

fn run_in_turn(shell: &Shell, steps: &[Step]) -> Result<()> {
    for step in steps {
        let start = Instant::now();
        step.run(shell).with_context(|| format!("the step {step:?} failed"))?;
        eprintln!("{step:?}: passed in {} s", start.elapsed().as_secs());
    }
    Ok(())
}

impl Step {
    fn target_folder(self) -> TargetFolder {
        match self {
            Self::Tests => TargetFolder::UserCrates,
            Self::Sanitize => TargetFolder::Unstable,
            Self::OldestRust => TargetFolder::Oldest,
            Self::Packages => TargetFolder::Outside,
            _ => TargetFolder::Workspace,
        }
    }

    fn run(self, shell: &Shell) -> Result<()> {
        match self {
            Self::Format => format(shell),
            Self::Clippy => clippy(shell),
            Self::Features => features::check(shell),
            Self::OldestRust => features::check_oldest_rust(shell),
            Self::Docs => docs(shell),
            Self::Tests => tests(shell),
            Self::Math => math(shell),
            Self::Wgpu => wgpu(shell),
            Self::Guides => guide::follow_all(shell, "docs".as_ref(), ErrorWords::AsShown),
            Self::Compat => compat::run(shell, &compat::Options::default()),
            Self::Layouts => layouts::run(shell, &layouts::Options { check: true }),
            Self::Registry => registry::run(shell, &registry::Options::default()),
            Self::Cross => cross::run(shell, &cross::Options::default()),
            Self::Packages => packages::check(shell),
            Self::Sanitize => sanitize::run(shell, &sanitize::Options::default()),
        }
    }
}

fn format(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo fmt {BENCHMARKS} --check").run()?;
    Ok(cmd!(shell, "cargo fmt {WGPU} --check").run()?)
}

fn clippy(shell: &Shell) -> Result<()> {
    // Not `--all-features`: a test package has a feature that plants a fault. `features` lints the published crates'.
    let opt_in = "--features=native-struct-tests-drivers/generated,native-struct-tests-math/crates";
    cmd!(shell, "cargo clippy --quiet --locked --workspace --all-targets {opt_in} -- -D warnings").run()?;
    Ok(cmd!(shell, "cargo clippy --quiet {BENCHMARKS} --all-targets --all-features -- -D warnings").run()?)
}

fn docs(shell: &Shell) -> Result<()> {
    let packages = &project::packages(PUBLISHED);
    for features in [Some("--all-features"), None] {
        cmd!(shell, "cargo doc --quiet --no-deps {packages...} {SHARED_FEATURES...} {features...}")
            .env("RUSTDOCFLAGS", "-D warnings")
            .run()?;
    }
    Ok(())
}

fn tests(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo test --quiet --workspace --tests -- --ignored --skip needs_gpu").run()?;
    cmd!(shell, "cargo test --quiet {BENCHMARKS} --target-dir=target").run()?;
    Ok(cmd!(shell, "cargo run --quiet --example layouts").run()?)
}

fn math(shell: &Shell) -> Result<()> {
    for features in ["crates", "scalar-math"] {
        cmd!(shell, "cargo test --quiet --package=native-struct-tests-math --features={features}").run()?;
    }
    Ok(())
}

fn wgpu(shell: &Shell) -> Result<()> {
    // Clippy takes the compiler's place in these two builds, since a run of its own would check all of wgpu again.
    let _lints = shell.push_env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
    cmd!(shell, "cargo test --quiet {WGPU} --target-dir=target -- --include-ignored").run()?;
    // Only here are core's examples for wgpu compiled.
    cmd!(shell, "cargo test --quiet {WGPU} --target-dir=target --doc --package=native-struct-core").run()?;
    cmd!(shell, "cargo run --quiet {WGPU} --target-dir=target --example=readme").run()?;
    Ok(cmd!(shell, "cargo run --quiet {WGPU} --target-dir=target").run()?)
}
