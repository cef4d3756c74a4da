//! Asks about the installed tools, and runs cargo of another release or with unstable options.

use anyhow::{Context, Result};
use native_struct_test_support::Package;
use xshell::{Cmd, Shell, cmd};

/// Allowing unstable options rebuilds the proc macros, so those builds keep away from the others.
pub(crate) const UNSTABLE_TARGET_DIR: &str = "target/unstable";

/// The `cargo` of the stated `rust-version`: rustup's if that is installed, and else conda-forge's.
pub(crate) fn oldest_cargo(shell: &Shell) -> Result<Cmd<'_>> {
    const VERSION: &str = concat!(env!("CARGO_PKG_RUST_VERSION"), ".0");
    let cargo = if succeeds(cmd!(shell, "rustup run {VERSION} cargo --version")) {
        cmd!(shell, "rustup run {VERSION} cargo")
    } else {
        let advice = || format!("this needs micromamba, or `rustup toolchain install {VERSION}`");
        let programs = Package::Conda("rust", VERSION).fetch().with_context(advice)?.join("bin");
        shell.cmd(programs.join("cargo")).env("RUSTC", programs.join("rustc"))
    };
    Ok(cargo.env("CARGO_TARGET_DIR", "target/oldest"))
}

/// Lets a cargo command use `-Z` options.
pub(crate) fn unstable(cargo: Cmd<'_>) -> Cmd<'_> {
    cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_TARGET_DIR", UNSTABLE_TARGET_DIR)
}

/// One value of `rustc -vV`, such as `host`.
pub(crate) fn rustc_says(shell: &Shell, key: &str) -> Result<String> {
    let version = cmd!(shell, "rustc -vV").quiet().read()?;
    let value = version.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
    Ok(value.with_context(|| format!("`rustc -vV` gives no {key}"))?.to_owned())
}

/// Runs a command that only asks whether a tool is there.
pub(crate) fn succeeds(command: Cmd<'_>) -> bool {
    command.quiet().ignore_stdout().ignore_stderr().run().is_ok()
}
