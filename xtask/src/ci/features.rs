//! Checks the published crates under each set of features, and with the oldest compiler that they claim.

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::project::PUBLISHED;
use crate::setup::toolchain::oldest_cargo;

/// The features whose dependency needs a newer compiler than we do. Their docs say so.
const NEED_NEWER_RUST: [&str; 1] = ["nalgebra-0_35"];

pub(super) fn check(shell: &Shell) -> Result<()> {
    for (_, package) in PUBLISHED {
        let alone = features(shell, package)?.into_iter().map(|feature| format!("--features={feature}"));
        for selection in [None].into_iter().chain(alone.chain(["--all-features".to_owned()]).map(Some)) {
            cmd!(shell, "cargo clippy --quiet --package={package} --no-default-features {selection...} -- -D warnings")
                .run()?;
        }
    }
    // Alone, this package gets core without `alloc`, and so the other form of the buffer alias.
    Ok(cmd!(shell, "cargo clippy --quiet --package=native-struct-strict -- -D warnings").run()?)
}

pub(super) fn check_oldest_rust(shell: &Shell) -> Result<()> {
    let mut cargo = oldest_cargo(shell)?.args(["check", "--quiet", "--locked"]);
    for (_, package) in PUBLISHED {
        let features = features(shell, package)?.into_iter().filter(|name| !NEED_NEWER_RUST.contains(&name.as_str()));
        cargo = cargo.arg(format!("--package={package}"));
        cargo = cargo.args(features.map(|feature| format!("--features={package}/{feature}")));
    }
    Ok(cargo.run()?)
}

fn features(shell: &Shell, package: &str) -> Result<Vec<String>> {
    let metadata: Value = serde_json::from_str(&cmd!(shell, "cargo metadata --no-deps --format-version=1").read()?)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let table = packages.find(|found| found["name"] == package).and_then(|found| found["features"].as_object());
    Ok(table.with_context(|| format!("the workspace lacks {package}"))?.keys().cloned().collect())
}

#[test]
fn features_are_read_from_the_real_manifest() {
    assert_eq!(features(&Shell::new().unwrap(), "native-struct-bindings").unwrap(), ["alloc", "ash-0_38", "default"]);
}
