//! A crate of generated code, built with Cargo.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub(super) struct Project {
    pub(super) folder: PathBuf,
}

impl Project {
    pub(super) fn new(name: &str) -> Self {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let manifest = format!(
            r#"
            package = {{ name = "{name}", edition = "2024" }}
            workspace = {{}}
            profile.dev = {{ debug = false, incremental = false }}

            [dependencies]
            glam = "0.34"
            native-struct-core = {{ path = {:?}, features = ["glam-0_34", "verify-spirv", "verify-wgsl"] }}
            "#,
            workspace.join("native-struct-core"),
        );
        fs::create_dir_all(folder.join("src")).unwrap();
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        fs::copy(workspace.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
        Self { folder }
    }

    /// Builds `program` and runs it, with a file of this name and content as its argument.
    pub(super) fn try_run(&self, program: &str, file: Option<(&str, &[u8])>) -> Output {
        fs::write(self.folder.join("src/main.rs"), program).unwrap();
        if let Some((name, content)) = file {
            fs::write(self.folder.join(name), content).unwrap();
        }
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--offline", "--color=never", "--target-dir", "../random-target", "--"]);
        cargo.args(file.map(|(name, _)| name)).current_dir(&self.folder).output().unwrap()
    }

    /// As `try_run`, which must succeed. Returns what the program printed.
    pub(super) fn run(&self, program: &str, file: Option<(&str, &[u8])>) -> String {
        let output = self.try_run(program, file);
        assert!(output.status.success(), "in {}:\n{}", self.folder.display(), String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}
