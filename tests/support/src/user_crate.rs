//! A user's crate outside the workspace, on which a test runs cargo.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{fmt, fs};

use crate::folders;

/// A crate that depends on core. It has the workspace's versions of all other crates, and shares their builds with every
/// other `UserCrate`. Each method panics if a file cannot be written, or a program cannot be started.
#[derive(Debug)]
pub struct UserCrate {
    folder: PathBuf,
}

impl UserCrate {
    /// A crate without a source file, which has these features of core. No two tests may use one name.
    pub fn new(name: &str, features: &[&str]) -> Self {
        Self::with_manifest(name, features, "")
    }

    /// As [`new`](Self::new), with more dependencies or tables at the end of its manifest.
    pub fn with_manifest(name: &str, features: &[&str], more: &str) -> Self {
        let user = Self { folder: folders::workspace().join("target/tmp/user-crates").join(name) };
        if user.folder.exists() {
            fs::remove_dir_all(&user.folder).unwrap();
        }
        let core = folders::workspace().join("native-struct-core");
        let manifest = format!(
            "package = {{ name = {name:?}, edition = \"2024\" }}
             workspace = {{}}
             profile.dev = {{ debug = false, incremental = false }}

             [dependencies]
             native-struct-core = {{ path = {core:?}, features = {features:?} }}
             {more}"
        );
        let lock = fs::read(folders::workspace().join("Cargo.lock")).unwrap();
        user.write("Cargo.toml", manifest).write("Cargo.lock", lock);
        user
    }

    /// Where all such crates are built.
    pub fn target_dir() -> PathBuf {
        folders::workspace().join("target/tmp/random-target")
    }

    /// The whole path of one of its files.
    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.folder.join(file)
    }

    /// Writes a file, and the folders above it.
    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// Runs a cargo command, which prints no progress.
    pub fn cargo(&self, arguments: &[&str]) -> Output {
        self.output(Command::new(env!("CARGO")).arg("--quiet").args(arguments))
    }

    /// Builds and runs the program, which must succeed, and returns what it prints.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        let output = self.cargo(&[&["run", "--"], arguments].concat());
        assert!(output.status.success(), "in {}:\n{}", self.folder.display(), String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs a script, and returns all that it prints.
    ///
    /// # Errors
    ///
    /// At its first command that fails.
    pub fn shell(&self, script: &str) -> Result<String, Printed> {
        let output = self.output(Command::new("sh").args(["-ec", script]));
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if output.status.success() { Ok(text) } else { Err(Printed(text)) }
    }

    fn output(&self, command: &mut Command) -> Output {
        command.current_dir(&self.folder).env("CARGO_TARGET_DIR", Self::target_dir()).env("CARGO_TERM_COLOR", "never");
        // The calling test's own `OUT_DIR` would reach a crate that has no build script.
        command.env_remove("OUT_DIR").output().unwrap()
    }
}

/// Text that `unwrap` shows as it is.
pub struct Printed(pub String);

impl fmt::Debug for Printed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
