//! `cargo xtask sanitize`: the tests under AddressSanitizer, MemorySanitizer and Miri.

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use xshell::{Cmd, Shell, cmd};

use crate::project::{C_TESTS, RUST_TESTS, packages};
use crate::setup::{succeeds, toolchain};

/// Miri cannot call C, so it leaves out the packages with C fixtures.
const MIRI_TESTS: [&str; 2] = ["native-struct-tests", "native-struct-bindings"];
/// The tests that call C. The others of their package only run compilers.
const C_CALLERS: [&str; 3] = ["--test=bindings", "--test=differential", "--test=shapes"];
const PLANTED_FAULTS: &str = "native-struct-planted-faults";

#[derive(Args, Default)]
pub(crate) struct Options {
    /// The tools to run, each of which must then be installed. By default both sanitizers, and Miri if it is there.
    tools: Vec<Tool>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Tool {
    /// AddressSanitizer, with leak detection.
    Address,
    /// MemorySanitizer, which finds reads of uninitialised bytes.
    Memory,
    /// Miri, from the current toolchain or from rustup's nightly.
    Miri,
}

struct Sanitizer {
    name: &'static str,
    /// What rustc and clang both call it.
    flag: &'static str,
    /// Whether bytes written by an uninstrumented standard library would cause false reports.
    needs_instrumented_std: bool,
    /// Each argument of the program with planted faults, and what the report on it must say.
    faults: &'static [(&'static str, &'static str)],
}

const ADDRESS: Sanitizer = Sanitizer {
    name: "AddressSanitizer",
    flag: "address",
    needs_instrumented_std: false,
    faults: &[
        ("overrun", "heap-buffer-overflow"),
        ("overrun-in-c", "heap-buffer-overflow"),
        ("leak", "detected memory leaks"),
    ],
};

const MEMORY: Sanitizer = Sanitizer {
    name: "MemorySanitizer",
    flag: "memory",
    needs_instrumented_std: true,
    faults: &[("padding", "use-of-uninitialized-value"), ("padding-in-c", "use-of-uninitialized-value")],
};

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let chosen = !options.tools.is_empty();
    let tools = if chosen { &options.tools } else { Tool::value_variants() };
    let outcomes = tools.iter().map(|tool| match tool {
        Tool::Address => ADDRESS.run(shell),
        Tool::Memory => MEMORY.run(shell),
        Tool::Miri => miri(shell, chosen),
    });
    eprintln!("{}", outcomes.collect::<Result<Vec<_>>>()?.join("\n"));
    Ok(())
}

impl Sanitizer {
    fn run(&self, shell: &Shell) -> Result<String> {
        let Self { name, faults, .. } = self;
        // The faults come first: tests that pass prove nothing if the sanitizer is not working.
        for (fault, report) in *faults {
            let command = self.cargo(shell, "run")?.args(["--package", PLANTED_FAULTS, "--", fault]);
            let output = command.ignore_status().output()?;
            let errors = String::from_utf8_lossy(&output.stderr);
            ensure!(
                !output.status.success() && errors.contains(report),
                "{name}, which needs clang for the C code, did not report the planted fault `{fault}`:\n{errors}"
            );
        }
        let rust_tests = self.cargo(shell, "test")?.arg("--tests").args(packages(RUST_TESTS));
        let c_tests = self.cargo(shell, "test")?.args(C_CALLERS).args(packages([C_TESTS]));
        for tests in [rust_tests, c_tests] {
            tests.run().with_context(|| format!("the tests failed under {name}"))?;
        }
        let (caught, tested) = (faults.len(), RUST_TESTS.join(", "));
        Ok(format!(
            "{name}: caught {caught} planted faults, then passed {tested}, and {C_TESTS} with its C instrumented"
        ))
    }

    fn cargo<'a>(&self, shell: &'a Shell, subcommand: &str) -> Result<Cmd<'a>> {
        // With `--target`, the flags stay off proc macros and build scripts.
        let host = toolchain::rustc_says(shell, "host")?;
        let cargo = cmd!(shell, "cargo {subcommand} --quiet --target={host}")
            .env("RUSTFLAGS", format!("-Zsanitizer={}", self.flag))
            .env("CC", "clang")
            .env("CFLAGS", format!("-fsanitize={}", self.flag))
            // The tests ask for more memory than exists, and expect an error.
            .env("ASAN_OPTIONS", "detect_leaks=1:detect_stack_use_after_return=1:allocator_may_return_null=1")
            .env("MSAN_OPTIONS", "allocator_may_return_null=1");
        if self.needs_instrumented_std {
            toolchain::build_std(shell, cargo, "std")
        } else {
            Ok(toolchain::unstable(cargo))
        }
    }
}

fn miri(shell: &Shell, required: bool) -> Result<String> {
    const MISSING: &str = "it is not installed (`rustup toolchain install nightly --component miri,rust-src`)";
    // Unlike `cargo +nightly`, `rustup run` never starts to download a toolchain.
    let prefixes: [&[&str]; 2] = [&[], &["rustup", "run", "nightly"]];
    let Some(prefix) =
        prefixes.into_iter().find(|&prefix| succeeds(cmd!(shell, "env {prefix...} cargo miri --version")))
    else {
        ensure!(!required, "Miri cannot run: {MISSING}");
        return Ok(format!("Miri: DID NOT RUN, as {MISSING}"));
    };
    let packages = packages(MIRI_TESTS);
    cmd!(shell, "env {prefix...} cargo miri test --tests {packages...}")
        .run()
        .context("the tests failed under Miri")?;
    Ok(format!("Miri: passed {}", MIRI_TESTS.join(", ")))
}
