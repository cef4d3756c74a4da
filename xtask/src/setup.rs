//! `cargo xtask setup`: installs what the other tasks need, and skips what is there.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const DEBIAN_PACKAGES: &[&str] = &[
    "clang",
    "gcc-multilib",
    "glslang-tools",
    "libvulkan-dev",
    "mesa-vulkan-drivers",
    "ocl-icd-libopencl1",
    "opencl-c-headers",
    "pocl-opencl-icd",
    "valgrind",
    "vulkan-validationlayers",
];

pub(crate) fn run(shell: &Shell) -> Result<()> {
    debian_packages(shell)?;
    rust_components(shell)
}

fn debian_packages(shell: &Shell) -> Result<()> {
    let missing: Vec<_> = DEBIAN_PACKAGES.iter().copied().filter(|package| !is_installed(shell, package)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let sudo = (cmd!(shell, "id -u").quiet().read()? != "0").then_some("sudo");
    let install = ["install", "--yes", "--no-install-recommends"].into_iter().chain(missing.iter().copied()).collect();
    for arguments in [vec!["update"], install] {
        cmd!(shell, "env {sudo...} env DEBIAN_FRONTEND=noninteractive apt-get {arguments...}")
            .run()
            .with_context(|| format!("without apt, install your system's equivalents of: {}", missing.join(" ")))?;
    }
    Ok(())
}

fn is_installed(shell: &Shell, package: &str) -> bool {
    let format = "${db:Status-Status}";
    let status = cmd!(shell, "dpkg-query --show --showformat={format} {package}").quiet().ignore_stderr().read();
    status.is_ok_and(|status| status.starts_with("installed"))
}

fn rust_components(shell: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(shell, "cargo {command} --version").quiet().ignore_stdout().ignore_stderr().run().is_err() {
            cmd!(shell, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}
