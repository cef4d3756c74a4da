//! `cargo xtask cross`: has the compiler evaluate the layout assertions for other targets, and runs the tests on i686.

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use xshell::{Cmd, Shell, cmd};

use crate::project::{I686, TARGETS, UNSAFE_TESTS, WINDOWS_64, packages};

/// Its library has generated assertions.
const HEADER_TESTS: &str = "native-struct-tests-headers";

#[derive(Args, Default)]
pub(crate) struct Options {
    /// The parts to run. Both by default.
    parts: Vec<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// `cargo check` of core, the bindings and their layout assertions, for eight targets.
    Check,
    /// The tests, as 32-bit programs.
    I686,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let parts = if options.parts.is_empty() { Part::value_variants() } else { &options.parts };
    parts.iter().try_for_each(|part| match part {
        Part::Check => check_targets(shell),
        Part::I686 => test_on_i686(shell),
    })
}

fn check_targets(shell: &Shell) -> Result<()> {
    check(shell, &TARGETS).run().context("the check failed (`cargo xtask setup` installs the targets)")?;

    // A `cfg` that matched nothing would pass too. So plant `u64` for `long`, which one target alone must refuse.
    let fault = format!("--features={HEADER_TESTS}/wrong-long");
    let others: Vec<_> = TARGETS.into_iter().filter(|target| *target != WINDOWS_64).collect();
    check(shell, &others).arg(&fault).run()?;
    let output = check(shell, &[WINDOWS_64]).arg(&fault).ignore_status().output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(
        !output.status.success() && errors.contains("`Timer::ticks` has size 8, expected 4"),
        "the planted `u64` for `long` was not caught on {WINDOWS_64}:\n{errors}"
    );

    eprintln!("The layouts hold on {}.", TARGETS.join(", "));
    eprintln!("A planted `u64` for `long` was caught on {WINDOWS_64} alone.");
    Ok(())
}

fn check<'a>(shell: &'a Shell, targets: &[&str]) -> Cmd<'a> {
    let packages = packages(["native-struct-core", "native-struct-bindings", HEADER_TESTS]);
    let targets = targets.iter().map(|target| format!("--target={target}"));
    cmd!(shell, "cargo check --quiet {packages...} {targets...}")
}

fn test_on_i686(shell: &Shell) -> Result<()> {
    let packages = packages(UNSAFE_TESTS.into_iter().chain([HEADER_TESTS]));
    let cargo = cmd!(shell, "cargo test --quiet --tests --target={I686} {packages...}");
    cargo.run().context("the tests failed as 32-bit programs (`cargo xtask setup` installs what links them)")?;
    eprintln!("The tests pass on {I686}.");
    Ok(())
}
