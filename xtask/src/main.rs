//! The project's tasks: `cargo xtask --help`.

mod bench;
mod ci;
mod compat;
mod cross;
mod guide;
mod layouts;
mod markdown;
mod parallel;
mod project;
mod registry;
mod sanitize;
mod setup;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use xshell::Shell;

/// Set-up, CI steps, generators and reports for native-struct.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install the system packages and tools that `ci` needs.
    Setup,
    /// Run every check but `cargo test --workspace`.
    Ci(ci::Options),
    /// Try the released manual, with the changelog's steps applied, and the data that releases stored.
    Compat(compat::Options),
    /// Regenerate the bindings' layout assertions from the real headers.
    Layouts(layouts::Options),
    /// Check the layouts on other targets, and run the tests as a 32-bit program.
    Cross(cross::Options),
    /// Derive every struct of the Vulkan registry, and check each against the header.
    Registry(registry::Options),
    /// Run the tests under the sanitizers and Miri.
    Sanitize(sanitize::Options),
    /// Measure run time and compile time, each beside its peer.
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let Err(error) = run(Task::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(task: Task) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask is not in a workspace")?);
    // The crates outside the workspace get its profile, and so share its builds. The benchmarks measure cargo's own.
    if !matches!(task, Task::Bench(_)) {
        shell.set_var("CARGO_PROFILE_DEV_DEBUG", "false");
        shell.set_var("CARGO_PROFILE_DEV_INCREMENTAL", "false");
    }
    match task {
        Task::Setup => setup::run(&shell),
        Task::Ci(options) => ci::run(&shell, &options),
        Task::Compat(options) => compat::run(&shell, &options),
        Task::Layouts(options) => layouts::run(&shell, &options),
        Task::Cross(options) => cross::run(&shell, &options),
        Task::Registry(options) => registry::run(&shell, &options),
        Task::Sanitize(options) => sanitize::run(&shell, &options),
        Task::Bench(options) => bench::run(&shell, &options),
    }
}
