//! The generated crate on disk: a library of derived structs, and a program that compares them with the header.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use native_struct_reflect::vk_xml::Enumerant;
use xshell::{Shell, cmd};

use super::header::INCLUDE;
use super::selection::Selection;

const LINTS: &str = "#![no_std]\n#![forbid(unsafe_code)]\n#![deny(warnings)]\n\n";

pub(super) struct Package {
    pub(super) folder: PathBuf,
}

impl Package {
    /// Writes the crate `name` in the folder `target/registry/name` of the workspace, where `shell` is.
    pub(super) fn write(shell: &Shell, name: &str, selection: &Selection<'_>) -> Result<Self> {
        let workspace = shell.current_dir();
        let folder = workspace.join("target/registry").join(name);
        shell.write_file(folder.join("Cargo.toml"), manifest(name, &workspace))?;
        // The crate is built with the workspace's versions of all dependencies.
        shell.copy_file("Cargo.lock", &folder)?;
        shell.write_file(folder.join("src/lib.rs"), format!("{LINTS}{}", selection.module))?;
        shell.write_file(folder.join("src/main.rs"), program())?;
        shell.write_file(folder.join("values.c"), value_assertions(selection))?;
        Ok(Self { folder })
    }

    /// Builds the crate, and compares its enum values and its layouts with the header. The error has each mismatch.
    pub(super) fn check(&self, shell: &Shell, include_dir: &Path) -> Result<()> {
        let [values, manifest] = ["values.c", "Cargo.toml"].map(|file| self.folder.join(file));
        let target_dir = shell.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
        let options = ["--quiet", "--features", "check"];
        for command in [
            cmd!(shell, "cc -fsyntax-only -I {include_dir} {values}"),
            cmd!(shell, "cargo run {options...} --manifest-path {manifest} --target-dir {target_dir} -- {include_dir}"),
        ] {
            let output = command.quiet().ignore_status().output()?;
            let (folder, report) = (self.folder.display(), String::from_utf8_lossy(&output.stderr));
            ensure!(output.status.success(), "the crate in {folder} failed its check:\n\n{report}");
        }
        Ok(())
    }
}

fn manifest(name: &str, workspace: &Path) -> String {
    let core = workspace.join("native-struct-core");
    format!(
        r#"[package]
name = "{name}"
edition = "2024"

[workspace]

[lib]
name = "derived"

[[bin]]
name = "{name}"
required-features = ["check"]

[features]
check = ["native-struct-core/verify-c"]

[dependencies]
native-struct-core = {{ path = {core:?} }}
"#
    )
}

fn program() -> String {
    format!(
        r#"use native_struct_core::verify::{{CHeader, Report}};

fn main() -> Result<(), Report> {{
    let include_dir = std::env::args_os().nth(1).expect("give the folder that holds {INCLUDE}");
    CHeader::new("{INCLUDE}").include_dir(include_dir).strict().check_all(derived::LAYOUTS)
}}
"#
    )
}

/// A layout says nothing of values, so these assertions vouch for the `sType` defaults.
fn value_assertions(selection: &Selection<'_>) -> String {
    let assertion = |Enumerant { name, value, .. }: &_| format!("_Static_assert({name} == {value}, \"{name}\");\n");
    let assertions: String = selection.enumerants().map(assertion).collect();
    // Without the macro the header hides the values of provisional extensions, even some that its own structs need.
    format!("#define VK_ENABLE_BETA_EXTENSIONS\n#include <{INCLUDE}>\n{assertions}")
}
