//! `cargo xtask sanitize`: the tests under AddressSanitizer, MemorySanitizer and Miri.

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use xshell::{Cmd, Shell, cmd};

use crate::project::{UNSAFE_TESTS, packages};

/// Miri cannot call C, so it leaves out the packages with C fixtures.
const MIRI_TESTS: [&str; 2] = ["native-struct-tests", "native-struct-bindings"];
const PLANTED_FAULTS: &str = "native-struct-planted-faults";
/// Allowing unstable options rebuilds the proc macros, so those builds keep away from the others.
const TARGET_DIR: &str = "target/unstable";

#[derive(Args, Default)]
pub(crate) struct Options {
    /// The tools to run. All of them by default. One that cannot run is an error.
    tools: Vec<Tool>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Tool {
    /// AddressSanitizer, with leak detection.
    Address,
    /// MemorySanitizer, which finds reads of uninitialised bytes.
    Memory,
    /// Miri, from rustup's nightly.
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
    let tools = if options.tools.is_empty() { Tool::value_variants() } else { &options.tools };
    let outcomes = tools.iter().map(|tool| match tool {
        Tool::Address => ADDRESS.run(shell),
        Tool::Memory => MEMORY.run(shell),
        Tool::Miri => miri(shell),
    });
    eprintln!("{}", outcomes.collect::<Result<Vec<_>>>()?.join("\n"));
    Ok(())
}

impl Sanitizer {
    fn run(&self, shell: &Shell) -> Result<String> {
        let Self { name, faults, .. } = self;
        let host = cmd!(shell, "rustc --print host-tuple").quiet().read()?;
        // The tests ask for more memory than exists, and expect an error.
        let _options = [
            shell
                .push_env("ASAN_OPTIONS", "detect_leaks=1:detect_stack_use_after_return=1:allocator_may_return_null=1"),
            shell.push_env("MSAN_OPTIONS", "allocator_may_return_null=1"),
        ];
        let build = self.cargo(shell, "build", &host).arg("--bins");
        build
            .run()
            .with_context(|| format!("cannot build with {name}, which needs what `cargo xtask setup` installs"))?;

        // The faults come first: tests that pass prove nothing if the sanitizer is not working.
        let program = shell.current_dir().join(format!("{TARGET_DIR}/{host}/debug/planted-faults"));
        for (fault, report) in *faults {
            let output = cmd!(shell, "{program} {fault}").ignore_status().output()?;
            let errors = String::from_utf8_lossy(&output.stderr);
            ensure!(
                !output.status.success() && errors.contains(report),
                "{name} did not report the planted fault `{fault}`:\n{errors}"
            );
        }
        self.cargo(shell, "test", &host).run().with_context(|| format!("the tests failed under {name}"))?;
        let (caught, tested) = (faults.len(), UNSAFE_TESTS.join(", "));
        Ok(format!("{name}: caught {caught} planted faults, then passed {tested}, with their C instrumented"))
    }

    /// Each command selects the same packages, so that the faults and the tests have one build of core.
    fn cargo<'a>(&self, shell: &'a Shell, subcommand: &str, host: &str) -> Cmd<'a> {
        let packages = packages(UNSAFE_TESTS.into_iter().chain([PLANTED_FAULTS]));
        let build_std = self.needs_instrumented_std.then_some("-Zbuild-std=std");
        // With `--target`, the flags stay off proc macros and build scripts.
        cmd!(shell, "cargo {subcommand} --quiet --tests --target={host} {packages...} {build_std...}")
            .env("RUSTC_BOOTSTRAP", "1")
            .env("CARGO_TARGET_DIR", TARGET_DIR)
            .env("RUSTFLAGS", format!("-Zsanitizer={}", self.flag))
            .env("CC", "clang")
            .env("CFLAGS", format!("-fsanitize={}", self.flag))
    }
}

fn miri(shell: &Shell) -> Result<String> {
    // Unlike `cargo +nightly`, `rustup run` never starts to download a toolchain.
    let miri = || cmd!(shell, "rustup run nightly cargo miri");
    miri().arg("--version").run().context("Miri cannot run: `cargo xtask setup` installs it")?;
    miri()
        .args(["test", "--quiet", "--tests"])
        .args(packages(MIRI_TESTS))
        .run()
        .context("the tests failed under Miri")?;
    Ok(format!("Miri: passed {}", MIRI_TESTS.join(", ")))
}

#[test]
fn tool_that_cannot_run_is_an_error() {
    let shell = Shell::new().unwrap();
    shell.set_var("PATH", "");
    let error = run(&shell, &Options { tools: vec![Tool::Miri] }).unwrap_err();
    assert!(error.to_string().starts_with("Miri cannot run"), "{error:#}");
}
