//! Reads what a `wesl.toml` says of where modules lie.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use crate::shader::disk::Cache;
use crate::shader::error::{Error, ErrorKind, Format};

pub(super) const FILE_NAME: &str = "wesl.toml";
pub(super) const DEFAULT_ROOT: &str = "shaders";

/// A `wesl.toml`. Its paths start at its own folder.
pub(super) struct Manifest {
    /// The folder, or the file, that `package::` stands for.
    pub(super) root: Option<PathBuf>,
    /// By their names in the shaders.
    pub(super) dependencies: HashMap<String, Dependency>,
}

pub(super) enum Dependency {
    /// The folder of another `wesl.toml`.
    Path(PathBuf),
    /// The name under which the package is published.
    Package(String),
}

pub(super) fn read(path: &Path) -> Result<Arc<Manifest>, Error> {
    static CACHE: Cache<Manifest> = Cache::new(Format::Wgsl);
    CACHE.read(path, parse).map_err(|error| error.with_kind(ErrorKind::Import))
}

fn parse(bytes: &[u8]) -> Result<Manifest, Error> {
    let text = str::from_utf8(bytes).map_err(|_| invalid("it is not UTF-8: save it as UTF-8"))?;
    let top = DeTable::parse(text).map_err(|error| {
        let before = &bytes[..error.span().map_or(0, |span| span.start)];
        invalid(&format!("line {}: {}", before.split(|byte| *byte == b'\n').count(), error.message()))
    })?;
    let top = DeValue::Table(top.into_inner());
    // The specification puts the keys under `[package]`, and the linkers also read them at the top.
    let sections = || top.get("package").map(|package| package.get_ref()).into_iter().chain([&top]);
    let root = sections().find_map(|section| string(section, "root").transpose()).transpose()?;

    let mut dependencies = HashMap::new();
    // `dependencies = "auto"` and a list of names say nothing of where a package lies.
    for (name, entry) in sections().filter_map(|section| section.get("dependencies")?.get_ref().as_table()).flatten() {
        let dependency = match (string(entry.get_ref(), "path")?, string(entry.get_ref(), "package")?) {
            (Some(path), _) => Dependency::Path(path.into()),
            (None, Some(package)) => Dependency::Package(package.replace('-', "_")),
            (None, None) => continue,
        };
        dependencies.insert(name.get_ref().to_string(), dependency);
    }
    Ok(Manifest { root: root.map(PathBuf::from), dependencies })
}

fn string<'a>(table: &'a DeValue<'_>, key: &str) -> Result<Option<&'a str>, Error> {
    let Some(value) = table.get(key) else { return Ok(None) };
    value.get_ref().as_str().map(Some).ok_or_else(|| invalid(&format!("`{key}` must be a string")))
}

fn invalid(message: &str) -> Error {
    Error::unreadable(Format::Wgsl, ErrorKind::Import, message)
}
