//! `cargo xtask setup`: installs what the other tasks need, and skips what is there.

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::parallel;
use crate::project::{TARGETS, X86_64_LINUX};

/// The benchmarks' peers need this release, and the recorded errors are in its words.
const RUST: [u32; 2] = [1, 95];

const DEBIAN_PACKAGES: &[&str] = &[
    "bindgen",
    "clang",
    "g++",
    "gcc-multilib",
    "git",
    "glslang-tools",
    "spirv-cross",
    "spirv-tools",
    "libdrm-dev",
    "libffmpeg-nvenc-dev",
    "libopenxr-dev",
    "libvulkan-dev",
    "linux-libc-dev-arm64-cross",
    "mesa-vulkan-drivers",
    "ocl-icd-libopencl1",
    "opencl-c-headers",
    "pocl-opencl-icd",
    "python3-pip",
    "time",
    "valgrind",
    "vulkan-validationlayers",
];

enum Installer {
    Apt,
    Rustup,
}

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let packages: Vec<_> = DEBIAN_PACKAGES.iter().copied().filter(|package| !is_installed(shell, package)).collect();
    let lacking = left_to_the_user(shell, &packages)?;
    ensure!(lacking.is_empty(), "setup cannot go on without {}", lacking.join("; and "));
    parallel::run(shell, &[Installer::Apt, Installer::Rustup], |shell, installer| match installer {
        Installer::Apt => apt(shell, &packages),
        Installer::Rustup => rustup(shell),
    })
}

/// What CI needs, this machine lacks, and setup cannot install.
fn left_to_the_user(shell: &Shell, packages: &[&str]) -> Result<Vec<String>> {
    let mut lacking = Vec::new();
    let mut need = |is_there: bool, what: &str| lacking.extend((!is_there).then(|| what.to_owned()));
    let is_on_path = |program: &str| succeeds(cmd!(shell, "{program} --version"));

    let host = cmd!(shell, "rustc --print host-tuple").quiet().read()?;
    need(host == X86_64_LINUX, "x86-64 Linux, where alone CI's tools run");
    let version = cmd!(shell, "rustc --version").quiet().read()?;
    let release: Vec<u32> = version.split([' ', '.']).skip(1).map_while(|number| number.parse().ok()).collect();
    need(release[..] >= RUST[..], &format!("Rust {}.{} or newer", RUST[0], RUST[1]));
    need(is_on_path("rustup"), "rustup, for other targets and Miri");
    need(is_on_path("micromamba"), "micromamba on PATH, for conda-forge's OpenCL headers and older Rust");
    let can_install = is_on_path("apt-get") && (is_root(shell) || is_on_path("sudo"));
    need(
        packages.is_empty() || can_install,
        &format!("these packages, or apt-get and sudo to install them: {}", packages.join(" ")),
    );
    Ok(lacking)
}

fn apt(shell: &Shell, packages: &[&str]) -> Result<()> {
    if packages.is_empty() {
        return Ok(());
    }
    let sudo = (!is_root(shell)).then_some("sudo");
    for arguments in [vec!["update"], [&["install", "--yes", "--no-install-recommends"], packages].concat()] {
        cmd!(shell, "env {sudo...} env DEBIAN_FRONTEND=noninteractive apt-get {arguments...}")
            .run()
            .with_context(|| format!("install your system's equivalents of: {}", packages.join(" ")))?;
    }
    Ok(())
}

fn rustup(shell: &Shell) -> Result<()> {
    cmd!(shell, "rustup component add clippy rustfmt rust-src").run()?;
    cmd!(shell, "rustup target add {TARGETS...}").run()?;

    // `toolchain install` would also update a nightly that the user has.
    let install_miri = if succeeds(cmd!(shell, "rustup run nightly rustc --version")) {
        cmd!(shell, "rustup component add --toolchain nightly miri rust-src")
    } else {
        cmd!(shell, "rustup toolchain install nightly --no-self-update --profile minimal --component miri,rust-src")
    };
    install_miri.run().context("cannot install Miri, which needs a nightly toolchain that has it")
}

fn is_installed(shell: &Shell, package: &str) -> bool {
    let format = "${db:Status-Status}";
    let status = cmd!(shell, "dpkg-query --show --showformat={format} {package}").quiet().ignore_stderr().read();
    status.is_ok_and(|status| status.starts_with("installed"))
}

fn is_root(shell: &Shell) -> bool {
    cmd!(shell, "id -u").quiet().read().is_ok_and(|user| user == "0")
}

fn succeeds(command: Cmd<'_>) -> bool {
    command.quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

#[test]
#[cfg(unix)]
fn all_that_is_lacking_is_named_in_one_line() {
    use std::os::unix::fs::symlink;

    let (shell, programs) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
    let sysroot = cmd!(shell, "rustc --print sysroot").read().unwrap();
    symlink(format!("{sysroot}/bin/rustc"), programs.path().join("rustc")).unwrap();
    shell.set_var("PATH", programs.path());
    let error = format!("{:#}", run(&shell).unwrap_err());
    assert_eq!(error.lines().count(), 1, "{error}");
    for lacking in ["rustup, for", "micromamba on PATH", "apt-get and sudo", " clang "] {
        assert!(error.contains(lacking), "no {lacking:?} in: {error}");
    }
}
