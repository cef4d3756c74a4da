//! A folder to run the command in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub(crate) const POINT: &str = "typedef struct { int x, y; } point;\n";

pub(crate) struct Folder(TempDir);

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Folder {
    /// A folder with `api.h`.
    pub(crate) fn with_header(text: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("api.h", text);
        folder
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs the command with these words.
    pub(crate) fn run(&self, line: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-native-struct"));
        let output = command.args(line.split(' ')).current_dir(self.0.path()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// What a command prints that must succeed.
    #[track_caller]
    pub(crate) fn output(&self, line: &str) -> String {
        let outcome = self.run(line);
        assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
        outcome.stdout
    }

    /// Runs a command that must fail with this in its error, and print no module.
    #[track_caller]
    pub(crate) fn fails(&self, line: &str, error: &str) {
        let outcome = self.run(line);
        assert!(outcome.status == 1 && outcome.stdout.is_empty() && outcome.stderr.contains(error), "{outcome:#?}");
    }
}

/// The names in a module's `LAYOUTS`.
pub(crate) fn layouts(module: &str) -> Vec<&str> {
    module.lines().filter_map(|line| line.trim().strip_suffix("::LAYOUT,")).collect()
}
