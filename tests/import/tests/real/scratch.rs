//! A crate outside the workspace, as a user would have.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use native_struct_import::Import;

const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub(crate) struct Scratch {
    folder: PathBuf,
}

impl Scratch {
    /// A crate with these features of core, and these lines among its dependencies.
    pub(crate) fn new(name: &str, features: &[&str], dependencies: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("import").join(name);
        fs::create_dir_all(folder.join("src")).unwrap();
        let core = Path::new(WORKSPACE).join("native-struct-core");
        // The profile and the target folder are those of the other tests' crates, so dependencies are built once.
        let manifest = format!(
            "[package]\nname = \"imported-{name}\"\nedition = \"2024\"\n[workspace]\n\
             [profile.dev]\ndebug = false\nincremental = false\n\
             [dependencies]\nnative-struct-core = {{ path = {core:?}, features = {features:?} }}\n{dependencies}\n"
        );
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        fs::copy(Path::new(WORKSPACE).join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
        Self { folder }
    }

    /// Imports into `src/{module}.rs`, and returns the text. No type may be left out.
    pub(crate) fn import(&self, module: &str, import: &Import) -> String {
        let generated = import.generate().unwrap();
        assert_eq!(generated.skipped(), []);
        self.write(module, generated.source());
        generated.source().to_owned()
    }

    pub(crate) fn write(&self, module: &str, text: &str) {
        self.file(&format!("src/{module}.rs"), text);
    }

    /// Writes any file of the crate, and returns its path.
    pub(crate) fn file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.join(name);
        fs::write(&path, text).unwrap();
        path
    }

    /// Runs a Cargo command, and returns what it printed: its output, or else its errors.
    pub(crate) fn cargo(&self, arguments: &[&str]) -> Result<String, String> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("random-target"))
            .current_dir(&self.folder);
        let output = cargo.arg("--quiet").args(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    /// As `cargo`, for a command that must succeed.
    #[track_caller]
    pub(crate) fn expect(&self, arguments: &[&str]) -> String {
        match self.cargo(arguments) {
            Ok(output) => output,
            Err(errors) => panic!("in {}:\n{errors}", self.folder.display()),
        }
    }
}

pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(name)
}
