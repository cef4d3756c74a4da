//! `cargo xtask bench`: measures each piece of work beside its peers, and prints a Markdown table.

mod compile;
mod measure;
mod runtime;
mod table;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use xshell::Shell;

use self::table::Comparison;

#[derive(Args)]
pub(crate) struct Options {
    /// What to measure. Everything by default.
    groups: Vec<Group>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Group {
    /// The six groups from `accessors` to `create`.
    Runtime,
    /// Getters, setters, `with_` chains and array access.
    Accessors,
    /// The arguments of a C call, in a frame.
    Frame,
    /// `copy_to` without padding.
    Copy,
    /// `copy_to` with padding.
    Padded,
    /// Writes through `StridedMut`.
    Strided,
    /// The resident memory of a fresh 1 GiB buffer.
    Create,
    /// `check`, `scaling` and `cold`.
    Compile,
    /// `cargo check` of 100 structs.
    Check,
    /// `cargo check` of ten times the structs, and of ten times the fields.
    Scaling,
    /// A cold build with the default features.
    Cold,
    /// `cargo check` of the whole Vulkan registry, beside ash.
    Registry,
}

type Measure = fn(&Shell) -> Result<Vec<Comparison>>;

/// Each measurement in the order of the table, under its own name and under that of a wider group.
const MEASUREMENTS: &[(Group, Group, Measure)] = &[
    (Group::Accessors, Group::Runtime, runtime::accessors),
    (Group::Frame, Group::Runtime, runtime::frame),
    (Group::Copy, Group::Runtime, runtime::copy),
    (Group::Padded, Group::Runtime, runtime::padded),
    (Group::Strided, Group::Runtime, runtime::strided),
    (Group::Create, Group::Runtime, runtime::create),
    (Group::Check, Group::Compile, compile::check),
    (Group::Scaling, Group::Compile, compile::scaling),
    (Group::Cold, Group::Compile, compile::cold),
    (Group::Registry, Group::Registry, compile::registry),
];

pub(crate) fn run(shell: &Shell, Options { groups }: &Options) -> Result<()> {
    measure::require_tools(shell)?;
    println!("{}\n\n{}", measure::machine(shell)?, table::HEADER);
    for (group, wider, measure) in MEASUREMENTS {
        if groups.is_empty() || groups.contains(group) || groups.contains(wider) {
            for comparison in measure(shell).with_context(|| format!("the group {group:?} failed"))? {
                print!("{comparison}");
            }
        }
    }
    Ok(())
}
