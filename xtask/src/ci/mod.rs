//! `cargo xtask ci`: the checks that follow `cargo test --workspace`.

mod features;
mod packages;

use std::time::Instant;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use xshell::{Shell, cmd};

use crate::{compat, cross, layouts, registry, sanitize};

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
    /// The wgpu program on lavapipe, and the tests of the wgpu features.
    Wgpu,
    /// `cargo xtask compat`.
    Compat,
    /// `cargo xtask layouts --check`.
    Layouts,
    /// `cargo xtask registry`.
    Registry,
    /// `cargo xtask cross`.
    Cross,
    /// The import tool and the bindings' example in a new crate, from the packages and from git.
    Packages,
    /// `cargo xtask sanitize`.
    Sanitize,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let steps = if options.steps.is_empty() { Step::value_variants() } else { &options.steps };
    for step in steps {
        let start = Instant::now();
        step.run(shell).with_context(|| format!("the step {step:?} failed"))?;
        eprintln!("{step:?}: passed in {} s", start.elapsed().as_secs());
    }
    Ok(())
}

impl Step {
    fn run(self, shell: &Shell) -> Result<()> {
        match self {
            Self::Format => format(shell),
            Self::Clippy => clippy(shell),
            Self::Features => features::check(shell),
            Self::OldestRust => features::check_oldest_rust(shell),
            Self::Docs => docs(shell),
            Self::Tests => tests(shell),
            Self::Wgpu => wgpu(shell),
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
    let examples = "--features=native-struct-tests-drivers/generated";
    cmd!(shell, "cargo clippy --quiet --locked --workspace --all-targets {examples} -- -D warnings").run()?;
    Ok(cmd!(shell, "cargo clippy --quiet {BENCHMARKS} --target-dir=target --all-targets -- -D warnings").run()?)
}

fn docs(shell: &Shell) -> Result<()> {
    for features in [&["--all-features"][..], &[]] {
        cmd!(shell, "cargo doc --quiet --no-deps {features...}").env("RUSTDOCFLAGS", "-D warnings").run()?;
    }
    Ok(())
}

fn tests(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo test --quiet --workspace --tests -- --ignored --skip needs_gpu").run()?;
    cmd!(shell, "cargo test --quiet {BENCHMARKS} --target-dir=target").run()?;
    Ok(cmd!(shell, "cargo run --quiet --example layouts").run()?)
}

fn wgpu(shell: &Shell) -> Result<()> {
    // Clippy takes the compiler's place in these two builds, since a run of its own would check all of wgpu again.
    let _lints = shell.push_env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
    cmd!(shell, "cargo test --quiet {WGPU} --target-dir=target").run()?;
    Ok(cmd!(shell, "cargo run --quiet {WGPU} --target-dir=target").run()?)
}
