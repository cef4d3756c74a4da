//! `cargo xtask ci`: the checks that follow `cargo test --workspace`.

use std::time::Instant;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use xshell::{Shell, cmd};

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
            Self::Format => cmd!(shell, "cargo fmt --all --check").run()?,
            Self::Clippy => {
                cmd!(shell, "cargo clippy --workspace --all-targets --all-features -- -D warnings").run()?
            }
        }
        Ok(())
    }
}
