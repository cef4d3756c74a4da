//! Compares the public API with the release's, from rustdoc's JSON of both.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::listing;
use super::release::{COMMIT, Release};
use crate::toolchain::{UNSTABLE_TARGET_DIR, unstable};

/// The folder and name of each released crate, with all its features. Cargo refuses one that has gone.
const CRATES: [(&str, &str, &[&str]); 3] = [
    ("native-struct-derive", "native-struct-derive", &[]),
    (
        "native-struct-core",
        "native-struct-core",
        &["derive", "alloc", "bumpalo", "std", "glam-0_34", "verify-c", "verify-spirv", "verify-wgsl"],
    ),
    ("bindings", "native-struct-bindings", &["alloc", "ash-0_38"]),
];

/// rustdoc's JSON does not follow these into the other crate. While core has both, all of base's API is core's.
const BASE_RE_EXPORTS: [&str; 2] = [
    "pub use native_struct_core::<<native_struct_base::*>>",
    "pub use native_struct_core::prelude::<<native_struct_base::prelude::*>>",
];

pub(super) fn compare(shell: &Shell, release: &Release) -> Result<()> {
    let released = list(shell, &release.tree)?;
    let today = list(shell, &shell.current_dir())?;
    let lost: Vec<_> = released.difference(&today).map(String::as_str).collect();
    ensure!(lost.is_empty(), "the release {COMMIT} has these, and today's crates do not:\n{}", lost.join("\n"));
    eprintln!("All {} lines of the public API of the release {COMMIT} still hold.", released.len());
    Ok(())
}

/// The API of the crates in `tree`, as a user's crate sees it.
fn list(shell: &Shell, tree: &Path) -> Result<BTreeSet<String>> {
    let user = shell.current_dir().join("target/compat/user");
    let mut manifest = "[package]\nname = \"user\"\nedition = \"2024\"\n\n[workspace]\n\n[dependencies]\n".to_owned();
    for (folder, package, features) in CRATES {
        manifest += &format!("{package} = {{ path = {:?}, features = {features:?} }}\n", tree.join(folder));
    }
    shell.write_file(user.join("Cargo.toml"), manifest)?;
    shell.write_file(user.join("src/lib.rs"), "")?;
    shell.copy_file("Cargo.lock", &user)?;

    let manifest = user.join("Cargo.toml");
    let mut lines = BTreeSet::new();
    for (_, package, _) in CRATES {
        lines.extend(list_package(shell, &manifest, package)?);
    }
    if BASE_RE_EXPORTS.iter().all(|line| lines.contains(*line)) {
        let base = list_package(shell, &manifest, "native-struct-base")?;
        lines.extend(base.iter().map(|line| line.replace("native_struct_base", "native_struct_core")));
    }
    Ok(lines)
}

fn list_package(shell: &Shell, manifest: &Path, package: &str) -> Result<BTreeSet<String>> {
    let json = shell.current_dir().join(format!("{UNSTABLE_TARGET_DIR}/doc/{}.json", package.replace('-', "_")));
    // Both trees write this one file.
    shell.remove_path(&json)?;
    let rustdoc = cmd!(shell, "cargo rustdoc --quiet --manifest-path {manifest} --package {package} --lib");
    unstable(rustdoc).args(["-Zunstable-options", "--output-format=json"]).run()?;
    listing::read(&json)
}
