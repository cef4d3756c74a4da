//! `cargo xtask layouts`: compares the bindings with the real headers, and writes their assertions for each target.

mod sources;
mod vulkan_header;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use native_struct_reflect::vk_xml::Registry;
use xshell::{Cmd, Shell, cmd};

use crate::project::TARGETS;

/// Holds third-party files, which must never be committed.
const HEADERS: &str = "target/headers";
const ASSERTIONS: &str = "bindings/src/assertions/generated";
const EXTENSION: &str = "VK_AMD_gpa_interface";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Write nothing, and fail if the committed assertions are stale.
    #[arg(long)]
    pub(crate) check: bool,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    let headers = shell.current_dir().join(HEADERS);
    sources::fetch(shell, &headers)?;
    let registry = Registry::read(&headers.join(sources::REGISTRY))?;
    shell.write_file(headers.join(format!("{EXTENSION}.h")), vulkan_header::render(&registry, EXTENSION)?)?;

    let assertions = Path::new(ASSERTIONS);
    if !options.check {
        return generator(shell, "write", &headers, assertions).run().context("the bindings differ from the headers");
    }
    generator(shell, "check", &headers, assertions)
        .run()
        .context("correct the bindings, or run `cargo xtask layouts` if only their assertions are stale")?;
    stale_copy_fails(shell, &headers)
}

/// The generator is a package of its own, so that xtask builds whatever state the bindings are in.
fn generator<'a>(shell: &'a Shell, mode: &str, headers: &Path, assertions: &Path) -> Cmd<'a> {
    cmd!(
        shell,
        "cargo run --quiet --package native-struct-binding-layouts -- {mode} {headers} {assertions} {TARGETS...}"
    )
    .quiet()
}

/// Shows that the check can fail: it must refuse each file once a number in it has changed.
fn stale_copy_fails(shell: &Shell, headers: &Path) -> Result<()> {
    let copy = tempfile::tempdir()?;
    let mut stale = Vec::new();
    for file in shell.read_dir(ASSERTIONS)? {
        let path = copy.path().join(file.file_name().context("a file has no name")?);
        shell.write_file(&path, shell.read_file(&file)?.replacen("size = ", "size = 1", 1))?;
        stale.push(path);
    }
    let output = generator(shell, "check", headers, copy.path()).ignore_status().output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    for path in &stale {
        let is_refused = !output.status.success() && errors.contains(&format!("`{}` is stale", path.display()));
        ensure!(is_refused, "the check passed a wrong size in {}:\n{errors}", path.display());
    }
    println!("A wrong size planted in a copy of each of the {} files was caught.", stale.len());
    Ok(())
}
