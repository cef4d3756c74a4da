//! `cargo xtask compat`: tries what was promised to the users of earlier releases.

mod steps;
mod upgrades;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use xshell::{Shell, cmd};

use crate::guide::{self, ErrorWords};

/// The commit that users have.
const RELEASE: &str = "3f7b7b5";
/// The release's manual, and the package that makes a doctest of each of its examples.
const MANUAL: [&str; 3] = ["README.md", "docs", EXAMPLES];
const EXAMPLES: &str = "tests/docs";
const FOLDER: &str = "target/compat";

/// Takes the place of the release's manifest in `FOLDER/EXAMPLES`, to name today's crates.
const MANIFEST: &str = r#"package = { name = "released-examples", edition = "2024" }
workspace = {}

[dev-dependencies]
bitflags = "2"
glam = "0.34"
native-struct-bindings.path = "../../../../bindings"
native-struct-import = { path = "../../../../tools/import", default-features = false }
native-struct-shared-features.path = "../../../../xtask/shared-features"

[dev-dependencies.native-struct-core]
path = "../../../../native-struct-core"
features = ["build-spirv", "build-wgsl", "glam-0_34", "verify-c", "verify-spirv", "verify-wgsl"]
"#;

#[derive(Args, Default)]
pub(crate) struct Options {
    /// The parts to run. All of them by default.
    parts: Vec<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// What releases wrote, in each format, still opens.
    Data,
    /// The examples of the released README and manual pass, with the changelog's steps applied.
    Examples,
    /// The released guides work, with the changelog's steps applied.
    Guides,
    /// Each upgrade step of the changelog mends a program of the release.
    Upgrades,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let parts = if options.parts.is_empty() { Part::value_variants() } else { &options.parts };
    let broken = || format!("the manual of {RELEASE} no longer works: undo the break, or give CHANGELOG.md its step");
    parts.iter().try_for_each(|part| match part {
        Part::Data => open_stored_data(shell),
        Part::Examples => test_examples(shell, &upgraded_manual(shell)?).with_context(broken),
        Part::Guides => {
            guide::follow_all(shell, &upgraded_manual(shell)?.join("docs"), ErrorWords::Any).with_context(broken)
        }
        Part::Upgrades => upgrades::try_each(shell, RELEASE),
    })
}

fn open_stored_data(shell: &Shell) -> Result<()> {
    // `--workspace` finds what `cargo test --workspace` has built.
    let test = cmd!(shell, "cargo test --quiet --workspace --test=stored -- --include-ignored");
    test.run().context("data that a release wrote no longer opens")
}

/// Writes the release's manual with the changelog's steps applied, and returns its folder.
fn upgraded_manual(shell: &Shell) -> Result<PathBuf> {
    let archive = cmd!(shell, "git archive {RELEASE} {MANUAL...}").quiet().output();
    let archive = archive.with_context(|| format!("this needs a clone whose history has the commit {RELEASE}"))?;
    shell.remove_path(FOLDER)?;
    let folder = shell.create_dir(FOLDER)?;
    cmd!(shell, "tar --extract --touch --directory {folder}").stdin(archive.stdout).quiet().run()?;

    let paths = [vec![folder.join("README.md")], shell.read_dir(folder.join("docs"))?].concat();
    let mut pages = paths.iter().map(|path| shell.read_file(path)).collect::<Result<Vec<_>, _>>()?;
    steps::apply(&shell.read_file("CHANGELOG.md")?, &mut pages)?;
    for (path, page) in paths.iter().zip(pages) {
        shell.write_file(path, page)?;
    }
    Ok(folder)
}

fn test_examples(shell: &Shell, manual: &Path) -> Result<()> {
    let [manifest, lock] = ["Cargo.toml", "Cargo.lock"].map(|file| manual.join(EXAMPLES).join(file));
    shell.write_file(&manifest, MANIFEST)?;
    // With the workspace's versions, third-party crates are built already.
    shell.copy_file("Cargo.lock", lock)?;
    Ok(cmd!(shell, "cargo test --quiet --doc --manifest-path {manifest} --target-dir=target").run()?)
}
