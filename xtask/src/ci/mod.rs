//! `cargo xtask ci`: the checks that follow `cargo test --workspace`.

mod features;
mod guides;
mod packages;

use std::panic::resume_unwind;
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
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
    /// The import tool and the README's example in a new crate, from the packages and from git.
    Packages,
    /// `cargo xtask sanitize`.
    Sanitize,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let steps = if options.steps.is_empty() { Step::value_variants() } else { &options.steps };
    // One cargo leaves a core idle for much of the time, and two can run only in different target folders.
    let (apart, shared): (Vec<Step>, Vec<Step>) = steps.iter().partition(|step| step.has_own_target_folder());
    let root = shell.current_dir();
    thread::scope(|scope| {
        let beside = scope.spawn(|| {
            let shell = Shell::new()?;
            shell.change_dir(&root);
            run_in_turn(&shell, &apart)
        });
        let results = [run_in_turn(shell, &shared), beside.join().unwrap_or_else(|panic| resume_unwind(panic))];
        let errors: Vec<_> = results.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")).collect();
        ensure!(errors.is_empty(), errors.join("\n"));
        Ok(())
    })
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
    fn has_own_target_folder(self) -> bool {
        self.only_checks() || matches!(self, Self::OldestRust | Self::Packages | Self::Sanitize)
    }

    /// Such a step shares almost no builds with the tests.
    fn only_checks(self) -> bool {
        matches!(self, Self::Clippy | Self::Features | Self::Docs)
    }

    fn run(self, shell: &Shell) -> Result<()> {
        let _target = self.only_checks().then(|| shell.push_env("CARGO_TARGET_DIR", "target/checks"));
        match self {
            Self::Format => format(shell),
            Self::Clippy => clippy(shell),
            Self::Features => features::check(shell),
            Self::OldestRust => features::check_oldest_rust(shell),
            Self::Docs => docs(shell),
            Self::Tests => tests(shell),
            Self::Math => math(shell),
            Self::Wgpu => wgpu(shell),
            Self::Guides => guides::check(shell),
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
    Ok(cmd!(shell, "cargo clippy --quiet {BENCHMARKS} --all-targets -- -D warnings").run()?)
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

fn math(shell: &Shell) -> Result<()> {
    for features in ["crates", "scalar-math"] {
        cmd!(shell, "cargo test --quiet --package=native-struct-tests-math --features={features}").run()?;
    }
    Ok(())
}

fn wgpu(shell: &Shell) -> Result<()> {
    // Clippy takes the compiler's place in these two builds, since a run of its own would check all of wgpu again.
    let _lints = shell.push_env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
    cmd!(shell, "cargo test --quiet {WGPU} --target-dir=target").run()?;
    Ok(cmd!(shell, "cargo run --quiet {WGPU} --target-dir=target").run()?)
}
