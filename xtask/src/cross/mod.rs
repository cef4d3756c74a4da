//! `cargo xtask cross`: has the compiler evaluate the layout assertions for other targets, and runs the tests on i686.

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use xshell::{Cmd, Shell, cmd};

use crate::setup::toolchain;

pub(crate) const TARGETS: [&str; 8] = [
    "x86_64-unknown-linux-gnu",
    I686,
    "aarch64-unknown-linux-gnu",
    "armv7-unknown-linux-gnueabihf",
    WINDOWS_64,
    "i686-pc-windows-msvc",
    "wasm32-unknown-unknown",
    "powerpc64-unknown-linux-gnu",
];
const I686: &str = "i686-unknown-linux-gnu";
const WINDOWS_64: &str = "x86_64-pc-windows-msvc";

/// The packages whose tests run our unsafe code and generated accessors, and need no driver.
pub(crate) const RUN_TIME_TESTS: [&str; 6] = [
    "native-struct-core",
    "native-struct-tests",
    "native-struct-bindings",
    "native-struct-tests-c-bindings",
    "native-struct-tests-c-shapes",
    "native-struct-tests-differential",
];
/// Has generated assertions, and tests of `CHeader`.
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
    let prebuilt = TARGETS.iter().all(|target| toolchain::is_prebuilt(shell, target));
    check(shell, &TARGETS, prebuilt)?.run()?;

    // A `cfg` that matched nothing would pass too. So plant `u64` for `long`, which one target alone must refuse.
    let fault = format!("--features={HEADER_TESTS}/wrong-long");
    let others: Vec<_> = TARGETS.into_iter().filter(|target| *target != WINDOWS_64).collect();
    check(shell, &others, prebuilt)?.arg(&fault).run()?;
    let output = check(shell, &[WINDOWS_64], prebuilt)?.arg(&fault).ignore_status().output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(
        !output.status.success() && errors.contains("`Timer::ticks` has size 8, expected 4"),
        "the planted `u64` for `long` was not caught on {WINDOWS_64}:\n{errors}"
    );

    let scope = if prebuilt { "" } else { " (core without its `std` feature, as rustup's targets are missing)" };
    eprintln!("The layouts hold on {}{scope}.", TARGETS.join(", "));
    eprintln!("A planted `u64` for `long` was caught on {WINDOWS_64} alone.");
    Ok(())
}

fn check<'a>(shell: &'a Shell, targets: &[&str], prebuilt: bool) -> Result<Cmd<'a>> {
    let packages = packages(["native-struct-core", "native-struct-bindings", HEADER_TESTS]);
    let targets = targets.iter().map(|target| format!("--target={target}"));
    let cargo = cmd!(shell, "cargo check {packages...} {targets...}");
    if prebuilt {
        return Ok(cargo);
    }
    // Checking `std` itself for every target would take minutes, and no layout depends on it.
    let features = "--features=native-struct-core/bumpalo,native-struct-bindings/alloc";
    toolchain::build_std(shell, cargo.args(["--no-default-features", features]), "core,alloc")
}

fn test_on_i686(shell: &Shell) -> Result<()> {
    let packages = packages(RUN_TIME_TESTS.into_iter().chain([HEADER_TESTS]));
    let mut cargo = cmd!(shell, "cargo test --quiet --tests --target={I686} {packages...}");
    if !toolchain::is_prebuilt(shell, I686) {
        cargo = toolchain::build_std(shell, cargo, "std")?;
    }
    cargo
        .run()
        .context("the tests failed as 32-bit programs (linking them needs Debian's gcc-multilib, or its like)")?;
    eprintln!("The tests pass on {I686}.");
    Ok(())
}

/// The arguments that select these packages.
pub(crate) fn packages<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    names.into_iter().map(|name| format!("--package={name}")).collect()
}
