//! A user's crate, outside the workspace.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A package that depends on core as the manual says. All of them share one target directory.
pub(crate) struct Scratch(PathBuf);

impl Scratch {
    /// `features` are those of the ordinary dependency, each in quotes.
    pub(crate) fn new(name: &str, features: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let package = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join("c").join(name));
        if package.0.exists() {
            fs::remove_dir_all(&package.0).unwrap();
        }
        fs::create_dir_all(package.path("src")).unwrap();
        let core = root.join("native-struct-core");
        let manifest = format!(
            "[package]\nname = {name:?}\nedition = \"2024\"\n\n[workspace]\n\n[profile.dev]\ndebug = false\nincremental = false\n\n\
             [dependencies]\nnative-struct-core = {{ path = {core:?}, features = [{features}] }}\n\n\
             [dev-dependencies]\nnative-struct-core = {{ path = {core:?}, features = [\"verify-c\"] }}\n"
        );
        fs::write(package.path("Cargo.toml"), manifest).unwrap();
        fs::copy(root.join("Cargo.lock"), package.path("Cargo.lock")).unwrap();
        package
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Runs a script in the package, up to its first failure. Either result is all that it printed.
    pub(crate) fn shell(&self, script: &str) -> Result<String, Printed> {
        let mut command = Command::new("sh");
        command.args(["-ec", script]).current_dir(&self.0).env("CARGO_TARGET_DIR", self.path("../../random-target"));
        let output = command.env("CARGO_TERM_COLOR", "never").output().unwrap();
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if output.status.success() { Ok(text) } else { Err(Printed(text)) }
    }
}

/// Text that `unwrap` shows as it is.
pub(crate) struct Printed(pub(crate) String);

impl std::fmt::Debug for Printed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}
