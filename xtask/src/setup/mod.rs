//! `cargo xtask setup`: installs what the other tasks need, and skips what is there.

pub(crate) mod toolchain;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::project::TARGETS;

const DEBIAN_PACKAGES: &[&str] = &[
    "bindgen",
    "clang",
    "g++",
    "gcc-multilib",
    "glslang-tools",
    "libdrm-dev",
    "libffmpeg-nvenc-dev",
    "libopenxr-dev",
    "libvulkan-dev",
    "linux-libc-dev-arm64-cross",
    "mesa-vulkan-drivers",
    "ocl-icd-libopencl1",
    "opencl-c-headers",
    "pocl-opencl-icd",
    "time",
    "valgrind",
    "vulkan-validationlayers",
];

pub(crate) fn run(shell: &Shell) -> Result<()> {
    debian_packages(shell)?;
    rust_components(shell)?;
    toolchain::install(shell, &TARGETS)?;
    ensure!(
        succeeds(cmd!(shell, "micromamba --version")),
        "put micromamba on PATH: it fetches conda-forge's OpenCL headers, and the oldest Rust that we support"
    );
    Ok(())
}

fn debian_packages(shell: &Shell) -> Result<()> {
    let mut missing: Vec<_> = DEBIAN_PACKAGES.iter().copied().filter(|package| !is_installed(shell, package)).collect();
    // pip often comes from elsewhere, with a Python of its own.
    if !succeeds(cmd!(shell, "python3 -m pip --version")) {
        missing.push("python3-pip");
    }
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
        if !succeeds(cmd!(shell, "cargo {command} --version")) {
            cmd!(shell, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

/// Runs a command that only asks whether a tool is there.
pub(crate) fn succeeds(command: Cmd<'_>) -> bool {
    command.quiet().ignore_stdout().ignore_stderr().run().is_ok()
}
