//! Rust's standard library for other targets and for the sanitizers: prebuilt from rustup, or else built from source.

use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::toolchain::{rustc_says, unstable};

/// Without a route to its server, rustup may wait much longer than a download takes.
const RUSTUP_LIMIT: Duration = Duration::from_secs(150);
/// Where rustup and conda-forge both put the library's source, under their root.
const SOURCE: &str = "lib/rustlib/src/rust/library";

const ADVICE: &str = "this needs the source of Rust's standard library: run `cargo xtask setup` with rustup or \
    micromamba on PATH, or install your system's `rust-src` package";

/// Gets the library's source, and as many of the targets as rustup can add.
pub(crate) fn install(shell: &Shell, targets: &[&str]) -> Result<()> {
    let mut rustup_works = true;
    if source(shell).is_err() {
        rustup_works = rustup(shell, &["component", "add", "rust-src"]);
        if !rustup_works {
            let (prefix, package) = (conda_prefix(shell)?, format!("rust-src={}", rustc_says(shell, "release")?));
            cmd!(
                shell,
                "micromamba create --yes --quiet --prefix {prefix} --override-channels -c conda-forge {package}"
            )
            .run()
            .context(ADVICE)?;
        }
        source(shell)?;
    }
    let missing: Vec<_> = targets.iter().copied().filter(|target| !is_prebuilt(shell, target)).collect();
    let added = missing.is_empty() || rustup_works && rustup(shell, &[&["target", "add"], &missing[..]].concat());
    if !added {
        eprintln!("The standard library will be built from source for: {}", missing.join(" "));
    }
    Ok(())
}

/// Whether the target's standard library is installed.
pub(crate) fn is_prebuilt(shell: &Shell, target: &str) -> bool {
    let dir = cmd!(shell, "rustc --print target-libdir --target {target}").quiet().read();
    dir.and_then(|dir| shell.read_dir(dir)).is_ok_and(|files| !files.is_empty())
}

/// Makes a cargo command build these crates of the standard library from source.
pub(crate) fn build<'a>(shell: &Shell, cargo: Cmd<'a>, crates: &str) -> Result<Cmd<'a>> {
    // Cargo has no other way to name a source outside the toolchain's folder, which may not be ours to change.
    Ok(unstable(cargo).arg(format!("-Zbuild-std={crates}")).env("__CARGO_TESTS_ONLY_SRC_ROOT", source(shell)?))
}

fn source(shell: &Shell) -> Result<PathBuf> {
    let sysroot = PathBuf::from(cmd!(shell, "rustc --print sysroot").quiet().read()?);
    let candidates = [sysroot, conda_prefix(shell)?].map(|root| root.join(SOURCE));
    candidates.into_iter().find(|dir| dir.join("Cargo.lock").is_file()).context(ADVICE)
}

fn conda_prefix(shell: &Shell) -> Result<PathBuf> {
    Ok(shell.current_dir().join(format!("target/rust-src-{}", rustc_says(shell, "release")?)))
}

/// Whether rustup exists, and does this in time.
fn rustup(shell: &Shell, arguments: &[&str]) -> bool {
    let command = cmd!(shell, "rustup {arguments...}");
    eprintln!("$ {command}");
    let Ok(mut child) = Command::from(command).spawn() else { return false };
    let start = Instant::now();
    while start.elapsed() < RUSTUP_LIMIT {
        if let Ok(Some(status)) = child.try_wait() {
            return status.success();
        }
        thread::sleep(Duration::from_millis(200));
    }
    eprintln!("rustup did not finish in {} s", RUSTUP_LIMIT.as_secs());
    _ = child.kill().and_then(|()| child.wait());
    false
}
