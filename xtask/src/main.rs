//! The project's tasks: `cargo xtask --help`.

mod ci;
mod setup;

use std::path::Path;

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
}

fn main() -> Result<()> {
    let task = Task::parse();
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask is not in a workspace")?);
    match task {
        Task::Setup => setup::run(&shell),
        Task::Ci(options) => ci::run(&shell, &options),
    }
}
