//! `cargo xtask setup`: installs what the other tasks need, and skips what is there.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::project::{TARGETS, X86_64_LINUX};
use crate::toolchain::{rustc_says, succeeds};
use crate::{parallel, standard_library};

/// The benchmarks' peers need it, and the recorded errors are in its words.
const RUST: [u32; 2] = [1, 95];
/// Each cargo command, with the component that has it.
const COMPONENTS: [(&str, &str); 2] = [("clippy", "clippy"), ("fmt", "rustfmt")];

const DEBIAN_PACKAGES: &[&str] = &[
    "bindgen",
    "clang",
    "g++",
    "gcc-multilib",
    "git",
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

enum Installer {
    Apt,
    Rust,
}

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let packages = missing_packages(shell);
    let components = missing_components(shell);
    let lacking = left_to_the_user(shell, &packages, &components)?;
    ensure!(lacking.is_empty(), "setup cannot go on without {}", lacking.join("; and "));
    parallel::run(shell, &[Installer::Apt, Installer::Rust], |shell, installer| match installer {
        Installer::Apt => apt(shell, &packages),
        Installer::Rust => rust(shell, &components),
    })
}

/// What CI needs, this machine lacks, and setup cannot install.
fn left_to_the_user(shell: &Shell, packages: &[&str], components: &[&str]) -> Result<Vec<String>> {
    let mut lacking = Vec::new();
    let mut need = |is_there: bool, what: &str| lacking.extend((!is_there).then(|| what.to_owned()));
    let is_on_path = |program: &str| succeeds(cmd!(shell, "{program} --version"));

    need(rustc_says(shell, "host")? == X86_64_LINUX, "x86-64 Linux, where alone CI's tools run");
    let release: Vec<u32> = rustc_says(shell, "release")?.split('.').map_while(|number| number.parse().ok()).collect();
    need(release[..] >= RUST[..], &format!("Rust {}.{} or newer", RUST[0], RUST[1]));
    need(components.is_empty() || is_on_path("rustup"), &format!("rustup, or else {}", components.join(" and ")));
    need(is_on_path("micromamba"), "micromamba on PATH, for conda-forge's OpenCL headers and older Rust");
    let can_install = || is_on_path("apt-get") && (is_root(shell) || is_on_path("sudo"));
    need(
        packages.is_empty() || can_install(),
        &format!("these packages, or apt-get and sudo to install them: {}", packages.join(" ")),
    );
    Ok(lacking)
}

fn missing_packages(shell: &Shell) -> Vec<&'static str> {
    let mut missing: Vec<_> = DEBIAN_PACKAGES.iter().copied().filter(|package| !is_installed(shell, package)).collect();
    // pip often comes from elsewhere, with a Python of its own.
    if !succeeds(cmd!(shell, "python3 -m pip --version")) {
        missing.push("python3-pip");
    }
    missing
}

fn missing_components(shell: &Shell) -> Vec<&'static str> {
    let missing = COMPONENTS.into_iter().filter(|(command, _)| !succeeds(cmd!(shell, "cargo {command} --version")));
    missing.map(|(_, component)| component).collect()
}

fn is_installed(shell: &Shell, package: &str) -> bool {
    let format = "${db:Status-Status}";
    let status = cmd!(shell, "dpkg-query --show --showformat={format} {package}").quiet().ignore_stderr().read();
    status.is_ok_and(|status| status.starts_with("installed"))
}

fn is_root(shell: &Shell) -> bool {
    cmd!(shell, "id -u").quiet().read().is_ok_and(|user| user == "0")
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

fn rust(shell: &Shell, components: &[&str]) -> Result<()> {
    if !components.is_empty() {
        cmd!(shell, "rustup component add {components...}").run()?;
    }
    standard_library::install(shell, &TARGETS)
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
    for lacking in
        ["rustup, or else clippy and rustfmt", "micromamba on PATH", "apt-get and sudo", " clang ", " python3-pip"]
    {
        assert!(error.contains(lacking), "no {lacking:?} in: {error}");
    }
}
