//! Spells a path as `wgsl(…)` and `spirv(…)` take it.

use std::path::{self, Component, MAIN_SEPARATOR, Path, PathBuf};
use std::{env, io};

use crate::error::{Error, Result};

/// The nearest folder with a `Cargo.toml` around a path that need not exist, or else the working directory.
pub(super) fn package_root(within: &Path) -> Result<PathBuf> {
    let within = path::absolute(within).map_err(|error| unreadable(within, &error))?;
    let existing = within.ancestors().find_map(|path| path.canonicalize().ok()).unwrap_or_default();
    match existing.ancestors().find(|folder| folder.join("Cargo.toml").is_file()) {
        Some(package) => Ok(package.into()),
        None => resolve(Path::new(".")),
    }
}

/// A path from the package, or from `$OUT_DIR`, with slashes on every system.
pub(super) fn for_attribute(path: &Path, package: &Path) -> Result<String> {
    // A shader that is a link imports the files beside the link, so only its folder is resolved.
    let path = match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if path.is_file() => resolve(&Path::new(".").join(folder))?.join(name),
        _ => resolve(path)?,
    };
    let out_dir = env::var_os("OUT_DIR").and_then(|folder| Path::new(&folder).canonicalize().ok());
    let relative = match out_dir.and_then(|folder| path.strip_prefix(folder).ok()) {
        Some(rest) => Path::new("$OUT_DIR").join(rest),
        None => relative_to(package, &path),
    };
    let text = relative.to_str().ok_or_else(|| Error::new(format!("`{}` is not UTF-8", path.display())))?;
    Ok(match text {
        "" => ".".into(),
        _ if relative.is_absolute() => text.into(),
        _ => text.replace(MAIN_SEPARATOR, "/"),
    })
}

/// A path on another drive stays whole.
fn relative_to(folder: &Path, path: &Path) -> PathBuf {
    let shared = folder.components().zip(path.components()).take_while(|(ours, theirs)| ours == theirs).count();
    if shared == 0 {
        return path.into();
    }
    let ups = folder.components().skip(shared).map(|_| Component::ParentDir);
    ups.chain(path.components().skip(shared)).collect()
}

fn resolve(path: &Path) -> Result<PathBuf> {
    path.canonicalize().map_err(|error| unreadable(path, &error))
}

fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::new(format!("cannot read `{}`: {error}", path.display()))
}
