//! Reads shader files, and parses each version of one only once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use super::error::{Error, ErrorKind, Format};

const MAX_BYTES: u64 = 64 << 20;

pub(super) fn check_len(format: Format, len: u64) -> Result<(), Error> {
    if len > MAX_BYTES {
        let message = format!("it has {len} bytes, and the limit is 64 MiB");
        return Err(Error::unreadable(format, ErrorKind::Limit, message));
    }
    Ok(())
}

/// The last version of each file. Contents decide, not times, since an editor keeps a macro alive through many edits.
pub(super) struct Cache<T> {
    format: Format,
    versions: Mutex<BTreeMap<PathBuf, Version<T>>>,
}

struct Version<T> {
    bytes: Vec<u8>,
    parsed: Arc<T>,
}

impl<T> Cache<T> {
    pub(super) const fn new(format: Format) -> Self {
        Self { format, versions: Mutex::new(BTreeMap::new()) }
    }

    pub(super) fn read(&self, path: &Path, parse: fn(&[u8]) -> Result<T, Error>) -> Result<Arc<T>, Error> {
        let bytes = self.bytes(path).map_err(|error| error.in_file(Some(path)))?;
        if let Some(version) = self.versions().get(path).filter(|version| version.bytes == bytes) {
            return Ok(Arc::clone(&version.parsed));
        }
        let parsed = Arc::new(parse(&bytes).map_err(|error| error.in_file(Some(path)))?);
        self.versions().insert(path.into(), Version { bytes, parsed: Arc::clone(&parsed) });
        Ok(parsed)
    }

    fn versions(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Version<T>>> {
        self.versions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Error> {
        let failed = |error: io::Error| Error::unreadable(self.format, ErrorKind::Source, error);
        let metadata = path.metadata().map_err(failed)?;
        if !metadata.is_file() {
            return Err(Error::unreadable(self.format, ErrorKind::Source, "it is not a file"));
        }
        check_len(self.format, metadata.len())?;
        fs::read(path).map_err(failed)
    }
}
