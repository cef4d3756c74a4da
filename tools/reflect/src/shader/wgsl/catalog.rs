//! Lists the files in the paths that the user gave as imports.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::shader::error::{Error, ErrorKind};

pub(super) const EXTENSIONS: [&str; 2] = ["wesl", "wgsl"];
/// The most files and folders in all the imports together.
const MAX_ENTRIES: usize = 100_000;

#[derive(Default)]
pub(super) struct Catalog {
    /// The folders that were given, resolved.
    pub(super) folders: Vec<PathBuf>,
    /// The files that were given, and the shaders at any depth in the folders.
    pub(super) files: Vec<PathBuf>,
}

/// Fails for a path that does not exist, whether or not anything is needed from it.
pub(super) fn check(imports: &[PathBuf]) -> Result<(), Error> {
    imports.iter().try_for_each(|path| path.metadata().map(drop).map_err(|error| unreadable(path, &error)))
}

impl Catalog {
    pub(super) fn new(imports: &[PathBuf]) -> Result<Self, Error> {
        let mut catalog = Self::default();
        for path in imports {
            if path.is_dir() {
                catalog.folders.push(path.canonicalize().map_err(|error| unreadable(path, &error))?);
            } else {
                catalog.files.push(std::path::absolute(path).map_err(|error| unreadable(path, &error))?);
            }
        }
        let (mut pending, mut seen, mut entries) = (catalog.folders.clone(), HashSet::new(), 0);
        while let Some(folder) = pending.pop() {
            if seen.insert(folder.clone()) {
                entries += catalog.list(&folder, &mut pending).map_err(|error| unreadable(&folder, &error))?;
            }
            if entries > MAX_ENTRIES {
                let message = format!("the imports hold over {MAX_ENTRIES} files: name the shaders' own folders");
                return Err(Error::new(ErrorKind::Import, message));
            }
        }
        catalog.files.sort();
        Ok(catalog)
    }

    /// Adds a folder's shaders, queues its folders, and returns the number of its entries.
    fn list(&mut self, folder: &Path, pending: &mut Vec<PathBuf>) -> io::Result<usize> {
        let entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
        // Hidden entries are backups and locks, and a folder that is tagged as a cache, as `target` is, holds copies.
        for entry in entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
            let (path, kind) = (entry.path(), entry.file_type()?);
            if kind.is_dir() || kind.is_symlink() && path.is_dir() {
                if !path.join("CACHEDIR.TAG").exists() {
                    pending.push(if kind.is_dir() { path } else { path.canonicalize()? });
                }
            } else if has_shader_extension(&path) && path.is_file() {
                self.files.push(path);
            }
        }
        Ok(entries.len())
    }
}

fn has_shader_extension(path: &Path) -> bool {
    path.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found == *known))
}

fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::new(ErrorKind::Import, format!("cannot read the import {}: {error}", path.display()))
}
