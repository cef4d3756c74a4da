//! `cargo xtask compat`: shows that what worked with the released version works with today's crates.

mod api;
mod listing;
mod programs;
mod release;

use anyhow::Result;
use clap::{Args, ValueEnum};
use xshell::Shell;

use self::release::Release;

#[derive(Args, Default)]
pub(crate) struct Options {
    /// The parts to run. Both by default.
    parts: Vec<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Every feature and public item of the release is still there, with its signature.
    Api,
    /// The release's tests, examples, assertion file and stored bytes pass.
    Programs,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let release = Release::extract(shell)?;
    let parts = if options.parts.is_empty() { Part::value_variants() } else { &options.parts };
    parts.iter().try_for_each(|part| match part {
        Part::Api => api::compare(shell, &release),
        Part::Programs => programs::run(shell, &release),
    })
}
