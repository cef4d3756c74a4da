//! A user's crate, on which a test runs cargo.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub(crate) struct Project {
    folder: PathBuf,
}

/// An error of the compiler's.
#[derive(Debug)]
pub(crate) struct CompileError {
    /// Its line in `src/main.rs`.
    pub(crate) line: usize,
    /// That line from the token on that the error points at.
    pub(crate) token: String,
    pub(crate) message: String,
}

impl Project {
    /// An empty crate that has the features which read shaders in the build.
    pub(crate) fn new(name: &str) -> Self {
        Self::with_features(name, &["build-spirv", "build-wgsl"])
    }

    pub(crate) fn with_features(name: &str, features: &[&str]) -> Self {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let project = Self { folder: Path::new(env!("CARGO_TARGET_TMPDIR")).join("build").join(name) };
        if project.folder.exists() {
            fs::remove_dir_all(&project.folder).unwrap();
        }
        let core = workspace.join("native-struct-core");
        let manifest = format!(
            r#"
            package = {{ name = "{name}", edition = "2024" }}
            workspace = {{}}
            profile.dev = {{ debug = false, incremental = false }}
            dependencies.native-struct-core = {{ path = {core:?}, features = {features:?} }}
            "#,
        );
        project.write("Cargo.toml", manifest).write("Cargo.lock", fs::read(workspace.join("Cargo.lock")).unwrap());
        project
    }

    pub(crate) fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    fn cargo(&self, command: &str) -> Output {
        let arguments =
            [command, "--quiet", "--offline", "--target-dir", "../../random-target", "--message-format=json"];
        // This package's own `OUT_DIR` would reach a crate that has no build script.
        Command::new(env!("CARGO")).current_dir(&self.folder).env_remove("OUT_DIR").args(arguments).output().unwrap()
    }

    /// The errors of `cargo check`.
    pub(crate) fn check(&self) -> Vec<CompileError> {
        let output = self.cargo("check");
        let errors = compile_errors(&output);
        assert_eq!(output.status.success(), errors.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
        errors
    }

    /// Builds and runs the program, which must succeed. Returns the lines that it prints.
    pub(crate) fn run(&self) -> Vec<String> {
        let output = self.cargo("run");
        let (errors, stderr) = (compile_errors(&output), String::from_utf8_lossy(&output.stderr));
        assert!(output.status.success(), "in {}:\n{errors:#?}\n{stderr}", self.folder.display());
        let stdout = String::from_utf8(output.stdout).unwrap();
        stdout.lines().filter(|line| !line.starts_with('{')).map(String::from).collect()
    }
}

fn compile_errors(output: &Output) -> Vec<CompileError> {
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    let events = lines.filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let errors = events.filter(|event| event["message"]["level"] == "error");
    errors.map(|event| compile_error(&event["message"])).collect()
}

fn compile_error(diagnostic: &serde_json::Value) -> CompileError {
    let mut spans = diagnostic["spans"].as_array().unwrap().iter();
    let span = spans.find(|span| span["is_primary"] == true).unwrap_or_else(|| panic!("{}", diagnostic["rendered"]));
    let number = |key: &str| span[key].as_u64().unwrap() as usize;
    let message = diagnostic["message"].as_str().unwrap();
    CompileError {
        line: number("line_start"),
        token: span["text"][0]["text"].as_str().unwrap().chars().skip(number("column_start") - 1).collect(),
        message: message.trim_start_matches("evaluation panicked: ").into(),
    }
}
