//! Checks the published crates under each set of features, and with the oldest compiler that they claim.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::project::PUBLISHED;
use crate::setup::toolchain::minimum_rust;

pub(super) fn check(shell: &Shell) -> Result<()> {
    for (folder, package) in PUBLISHED {
        let manifest = shell.read_file(format!("{folder}/Cargo.toml"))?;
        let alone = features(&manifest).map(|feature| format!("--features={feature}"));
        for selection in [None].into_iter().chain(alone.chain(["--all-features".to_owned()]).map(Some)) {
            cmd!(shell, "cargo clippy --quiet --package={package} --no-default-features {selection...} -- -D warnings")
                .run()?;
        }
    }
    // Alone, this package gets core without `alloc`, and so the other form of the buffer alias.
    cmd!(shell, "cargo clippy --quiet --package=native-struct-strict -- -D warnings").run()?;

    let prefix = minimum_rust(shell)?;
    Ok(cmd!(shell, "env {prefix...} cargo check --quiet --all-features").run()?)
}

/// The keys of a manifest's `[features]` table.
fn features(manifest: &str) -> impl Iterator<Item = &str> {
    let table = manifest.lines().skip_while(|line| *line != "[features]").skip(1);
    table.take_while(|line| !line.starts_with('[')).filter_map(|line| Some(line.split_once(" = ")?.0))
}

#[test]
fn features_are_read_from_the_real_manifest() {
    let found: Vec<_> = features(include_str!("../../../bindings/Cargo.toml")).collect();
    assert_eq!(found, ["default", "alloc", "ash-0_38"]);
}
