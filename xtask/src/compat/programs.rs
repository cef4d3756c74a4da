//! Runs the release's own programs against today's crates.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::release::{COMMIT, Release};

/// Folders of the release's `tests`. The others record the texts of errors, which may change, or need a driver.
const PACKAGES: [&str; 6] = ["api", "strict", "c-shapes", "c-bindings", "docs", "headers"];
/// `api` has the stored bytes, and `strict` is a library.
const TESTS: [&str; 4] = ["--lib", "--test=api", "--test=c_shapes", "--test=c_bindings"];
/// The library of `headers` includes the frozen assertion file. These show that the checks still accept it.
const ASSERTION_FILE_TESTS: [&str; 2] =
    ["assertions::committed_file_is_current", "assertions::portable_types_agree_with_their_header_here"];

pub(super) fn run(shell: &Shell, release: &Release) -> Result<()> {
    let today = shell.current_dir();
    let folder = today.join("target/compat/programs");
    release.copy_to(shell, &folder)?;
    let _inside = shell.push_dir(&folder);
    use_crates_of(shell, &today)?;
    let _shared = shell.push_env("CARGO_TARGET_DIR", today.join("target"));

    test(shell).with_context(|| format!("a program of the release {COMMIT} no longer works"))?;
    eprintln!("The programs of the release {COMMIT} work with today's crates.");
    Ok(())
}

/// Turns the copy of the release, where `shell` is, into a workspace of programs alone.
fn use_crates_of(shell: &Shell, today: &Path) -> Result<()> {
    // With these gone, a path that is missed below is an error, and never a test of the release against itself.
    for folder in ["native-struct-core", "native-struct-derive", "bindings"] {
        shell.remove_path(folder)?;
    }
    let quoted = |folder: &str| format!("{:?}", today.join(folder));

    let released = shell.read_file("Cargo.toml")?;
    let (_, tables) = released.split_once("[workspace.package]").context("the release has another manifest")?;
    let members = PACKAGES.map(|package| format!("tests/{package}"));
    let mut manifest = format!("[workspace]\nresolver = \"3\"\nmembers = {members:?}\n\n[workspace.package]{tables}");
    for folder in ["native-struct-core", "bindings"] {
        manifest = manifest.replace(&format!("path = {folder:?}"), &format!("path = {}", quoted(folder)));
    }
    shell.write_file("Cargo.toml", manifest)?;

    let strict = "tests/strict/Cargo.toml";
    let manifest = shell.read_file(strict)?.replace("\"../../native-struct-core\"", &quoted("native-struct-core"));
    shell.write_file(strict, manifest)?;
    // The same versions share the dependencies that are built already.
    Ok(shell.copy_file(today.join("Cargo.lock"), "Cargo.lock")?)
}

fn test(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo test --quiet --workspace {TESTS...}").run()?;
    cmd!(shell, "cargo test --quiet --workspace --doc").run()?;

    let tests = ASSERTION_FILE_TESTS;
    let report = cmd!(shell, "cargo test --quiet --workspace --test=headers -- --include-ignored --exact {tests...}");
    let report = report.ignore_status().read()?;
    ensure!(report.contains(&format!("ok. {} passed", tests.len())), "the assertion file is refused:\n{report}");

    // Alone, this package gets core without `alloc`.
    Ok(cmd!(shell, "cargo check --quiet --package=native-struct-strict").run()?)
}
