//! Shorthand for writing shaders and reading the answers.

use std::fs;
use std::path::PathBuf;

use native_struct_reflect::shader::{Define, Error, Options, Selection, Selector, Source, Type};
use tempfile::TempDir;

/// Options with defines such as `A B=false N=4`.
pub(crate) fn defines(list: &str) -> Options {
    let define = |word: &str| match word.split_once('=') {
        None => (word.into(), Define::Flag(true)),
        Some((name, "false")) => (name.into(), Define::Flag(false)),
        Some((name, number)) => (name.into(), Define::Number(number.parse().unwrap())),
    };
    Options { defines: list.split_whitespace().map(define).collect(), ..Options::default() }
}

/// The members of the first match, as `name: type at offset`, or as `name: type in location`.
pub(crate) fn members(selection: &Selection) -> String {
    let (types, ty) = (&selection.types, selection.matches[0].ty);
    let Type::Struct(block) = types.get(ty) else { return types.name(ty) };
    let members = block.members.iter().map(|member| {
        let place = member.location.map_or(format!("at {}", member.offset), |location| format!("in {location}"));
        format!("{}: {} {place}", member.name.as_ref().unwrap(), types.name(member.ty))
    });
    members.collect::<Vec<_>>().join(", ")
}

pub(crate) fn select(source: &str, given: &str, selector: Selector<'_>) -> Result<Selection, Error> {
    Source::wgsl(source)?.select(&defines(given), selector)
}

/// The members of `S`.
#[track_caller]
pub(crate) fn read(source: &str, given: &str) -> String {
    members(&select(source, given, Selector::Name("S")).unwrap())
}

/// Why `S` cannot be read.
#[track_caller]
pub(crate) fn refusal(source: &str, given: &str) -> Error {
    select(source, given, Selector::Name("S")).unwrap_err()
}

/// A package whose first file is the shader.
pub(crate) struct Project {
    folder: TempDir,
    shader: &'static str,
}

impl Project {
    pub(crate) fn new(files: &[(&'static str, &str)]) -> Self {
        let project =
            Self { folder: tempfile::Builder::new().prefix("my shaders ").tempdir().unwrap(), shader: files[0].0 };
        for (name, text) in files.iter().chain(&[("Cargo.toml", "")]) {
            project.write(name, text.as_bytes());
        }
        project
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn source(&self) -> Source {
        Source::wgsl_file(&self.path(self.shader)).unwrap()
    }

    pub(crate) fn select(&self, imports: &[&str], given: &str, selector: Selector<'_>) -> Result<Selection, Error> {
        let options = Options { imports: imports.iter().map(|name| self.path(name)).collect(), ..defines(given) };
        Source::wgsl_file(&self.path(self.shader))?.select(&options, selector)
    }

    /// The members of `S`, or why it cannot be read, with paths from the package.
    pub(crate) fn read(&self, imports: &[&str], given: &str) -> String {
        match self.select(imports, given, Selector::Name("S")) {
            Ok(selection) => members(&selection),
            Err(error) => error.to_string().replace(&self.path("").display().to_string(), "").replace('\\', "/"),
        }
    }
}
