//! Fetches a release with its registry's own client, once for all processes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt};

use anyhow::{Context, Result};

use crate::folders;
use crate::process::run;

/// A release in a registry: its name, and its exact version.
#[derive(Clone, Copy, Debug)]
pub enum Package {
    /// A crate's source, without its dependencies.
    Crate(&'static str, &'static str),
    /// A wheel from PyPI for x86-64 Linux, without its dependencies.
    Wheel(&'static str, &'static str),
    /// The files of a conda-forge package for x86-64 Linux, without its dependencies.
    CondaFiles(&'static str, &'static str),
    /// A conda-forge package with all that it needs to run here. Its programs are in `bin`.
    Conda(&'static str, &'static str),
}

impl Package {
    /// The folder of its files. Only the first call needs the network.
    ///
    /// # Errors
    ///
    /// If the registry's client is missing, or fails.
    pub fn fetch(self) -> Result<PathBuf> {
        let cache = folders::downloads();
        fs::create_dir_all(&cache)?;
        let [folder, lock, done] = ["", ".lock", ".done"].map(|suffix| cache.join(format!("{self}{suffix}")));
        let lock = File::create(lock)?;
        lock.lock()?;
        if !(done.exists() && folder.exists()) {
            // A conda package holds its own path, so it cannot be unpacked elsewhere and then moved here.
            if folder.exists() {
                fs::remove_dir_all(&folder)?;
            }
            self.unpack(&folder).with_context(|| format!("cannot fetch {self}, which needs a network"))?;
            File::create(done)?;
        }
        Ok(folder)
    }

    /// [`fetch`](Self::fetch), for a test.
    ///
    /// # Panics
    ///
    /// If that fails.
    pub fn path(self) -> PathBuf {
        self.fetch().unwrap_or_else(|error| panic!("{error:#}"))
    }

    fn unpack(self, folder: &Path) -> Result<()> {
        match self {
            Self::Crate(name, version) => unpack_crate(name, version, folder),
            Self::Wheel(name, version) => run(pip(folder).arg(format!("{name}=={version}"))),
            Self::CondaFiles(name, version) => {
                run(micromamba(folder).args(["--no-deps", "--platform=linux-64"]).arg(format!("{name}=={version}")))
            }
            Self::Conda(name, version) => run(micromamba(folder).arg(format!("{name}=={version}"))),
        }
    }
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crate(name, version) => write!(f, "crate-{name}-{version}"),
            Self::Wheel(name, version) => write!(f, "wheel-{name}-{version}"),
            Self::CondaFiles(name, version) => write!(f, "conda-files-{name}-{version}"),
            Self::Conda(name, version) => write!(f, "conda-{name}-{version}"),
        }
    }
}

fn unpack_crate(name: &str, version: &str, folder: &Path) -> Result<()> {
    // No other command of cargo's downloads a crate without its dependencies.
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(env::temp_dir()).args(["info", "--quiet", "--registry=crates-io"]);
    run(cargo.arg(format!("{name}@{version}")))?;

    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = fs::read_dir(home.context("cargo has no home")?.join("registry/cache"))?;
    let mut archives = registries.flatten().map(|registry| registry.path().join(format!("{name}-{version}.crate")));
    let archive = archives.find(|path| path.is_file()).context("cargo did not keep the crate")?;
    fs::create_dir(folder)?;
    run(Command::new("tar").current_dir(folder).args(["--extract", "--strip-components=1", "--file"]).arg(archive))
}

fn pip(folder: &Path) -> Command {
    let mut pip = Command::new("python3");
    pip.args(["-m", "pip", "install", "--quiet", "--no-deps", "--no-compile", "--only-binary=:all:"]);
    pip.args(["2014", "_2_27", "_2_28"].map(|glibc| format!("--platform=manylinux{glibc}_x86_64")));
    pip.arg("--target").arg(folder);
    pip
}

fn micromamba(folder: &Path) -> Command {
    let mut micromamba = Command::new("micromamba");
    micromamba.args(["create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge"]);
    micromamba.arg("--prefix").arg(folder);
    micromamba
}
