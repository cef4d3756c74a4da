//! Runs the tools.

use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Runs a command to its end. If it fails, the error has all that it printed.
pub(crate) fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run `{program}`: see `cargo xtask setup`"))?;
    let printed = [output.stdout, output.stderr].concat();
    ensure!(output.status.success(), "`{program}` failed:\n{}", String::from_utf8_lossy(&printed));
    Ok(())
}
