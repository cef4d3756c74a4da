//! Checks the published crates under each set of features, and with the oldest compiler that they claim.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use native_struct_test_support::Package;
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::project::{SHARED_FEATURES, packages};

/// The features whose dependency needs a newer compiler than we do. Their docs say so.
const NEED_NEWER_RUST: [&str; 2] = ["native-struct-base/nalgebra-0_35", "native-struct-core/nalgebra-0_35"];
/// Has each kind of generated code. Alone it gets core without `alloc`, and so the other form of the buffer alias.
const STRICT: &str = "--package=native-struct-strict";

pub(super) fn check(shell: &Shell) -> Result<()> {
    for (package, features) in published_features(shell)? {
        let alone = features.iter().map(String::clone);
        for chosen in [String::new()].into_iter().chain(alone).chain([features.join(",")]) {
            let selection = [&format!("--package={package}"), "--no-default-features", &format!("--features={chosen}")];
            // A selection without naga is quick, and shows that it asks for each third-party feature that it uses.
            let tree = cmd!(shell, "cargo tree --edges=no-dev --prefix=none {selection...}").read()?;
            let shared = tree.contains("\nnaga v").then_some(SHARED_FEATURES).into_iter().flatten();
            cmd!(shell, "cargo clippy --quiet {selection...} {shared...} -- -D warnings").run()?;
        }
    }
    Ok(cmd!(shell, "cargo clippy --quiet {STRICT} -- -D warnings").run()?)
}

/// With the fewest features and with all, since some code is there only without one.
pub(super) fn check_oldest_rust(shell: &Shell) -> Result<()> {
    let published = published_features(shell)?;
    let features = published.values().flatten().filter(|feature| !NEED_NEWER_RUST.contains(&feature.as_str()));
    let all = features.map(|feature| format!("--features={feature}")).collect();
    let programs = Package::Conda("rust", concat!(env!("CARGO_PKG_RUST_VERSION"), ".0")).fetch()?.join("bin");
    let packages = &packages(published.keys().map(String::as_str));
    for features in [Vec::new(), all] {
        cmd!(
            shell,
            "{programs}/cargo check --quiet --locked --no-default-features {STRICT} {packages...} {features...}"
        )
        .env("RUSTC", programs.join("rustc"))
        .env("CARGO_TARGET_DIR", "target/oldest")
        .run()?;
    }
    Ok(())
}

/// Each package that can be published, with its features as `package/feature`.
fn published_features(shell: &Shell) -> Result<BTreeMap<String, Vec<String>>> {
    let metadata: Value = serde_json::from_str(&cmd!(shell, "cargo metadata --no-deps --format-version=1").read()?)?;
    let read = |package: &Value| {
        let name = package["name"].as_str()?;
        let features = package["features"].as_object()?.keys().map(|feature| format!("{name}/{feature}"));
        Some((name.to_owned(), features.collect()))
    };
    let packages = metadata["packages"].as_array();
    let published =
        packages.and_then(|all| all.iter().filter(|package| package["publish"].is_null()).map(read).collect());
    published.context("cannot read the packages of `cargo metadata`")
}

#[test]
fn published_crates_and_their_features_are_read_from_the_manifests() {
    let published = published_features(&Shell::new().unwrap()).unwrap();
    assert_eq!(Vec::from_iter(published.keys()), crate::project::PUBLISHED);
    let features = ["alloc", "ash-0_38", "default"].map(|feature| format!("native-struct-bindings/{feature}"));
    assert_eq!(published["native-struct-bindings"], features);
}
