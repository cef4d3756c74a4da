//! The files that one question has read, and the work that it may still do.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::file::File;
use super::index::Index;
use super::scan;
use crate::shader::disk::Cache;
use crate::shader::error::{Error, ErrorKind, Format};
use crate::shader::options::Options;

/// The most tokens, conditions and look-ups. A real struct takes a few thousand.
const MAX_STEPS: usize = 1_000_000;

pub(in crate::shader) fn index_file(path: &Path) -> Result<Arc<Index>, Error> {
    static CACHE: Cache<Index> = Cache::new(Format::Wgsl);
    CACHE.read(path, scan::index)
}

pub(super) struct Context<'a> {
    pub(super) options: &'a Options,
    pub(super) root: Rc<File>,
    /// The other files, by their resolved paths.
    opened: RefCell<HashMap<PathBuf, Rc<File>>>,
    steps: Cell<usize>,
}

impl<'a> Context<'a> {
    pub(super) fn new(index: &Arc<Index>, path: Option<&Path>, options: &'a Options) -> Self {
        let root =
            File { number: 0, path: path.map(Into::into), resolved_path: path.map(resolve), index: Arc::clone(index) };
        Self { options, root: Rc::new(root), opened: RefCell::default(), steps: Cell::new(0) }
    }

    pub(super) fn open(&self, path: &Path) -> Result<Rc<File>, Error> {
        self.spend(1)?;
        if let Some(file) = self.opened.borrow().get(path) {
            return Ok(Rc::clone(file));
        }
        let path = resolve(path);
        if self.root.resolved_path.as_ref() == Some(&path) {
            return Ok(Rc::clone(&self.root));
        }
        let mut opened = self.opened.borrow_mut();
        if let Some(file) = opened.get(&path) {
            return Ok(Rc::clone(file));
        }
        let index = index_file(&path).map_err(|error| error.with_kind(ErrorKind::Import))?;
        let file =
            File { number: opened.len() + 1, path: Some(path.clone()), resolved_path: Some(path.clone()), index };
        Ok(Rc::clone(opened.entry(path).or_insert(Rc::new(file))))
    }

    /// The paths of the files that were opened, with the root's first.
    pub(super) fn files_read(&self) -> Vec<PathBuf> {
        let mut others: Vec<_> = self.opened.borrow().keys().cloned().collect();
        others.sort();
        self.root.path.iter().cloned().chain(others).collect()
    }

    /// Fails once the work is past its limit, and from then on.
    pub(super) fn spend(&self, steps: usize) -> Result<(), Error> {
        self.steps.set(self.steps.get().saturating_add(steps));
        if self.steps.get() > MAX_STEPS {
            let message = format!("what is needed takes over {MAX_STEPS} tokens, conditions and look-ups to read");
            return Err(Error::unreadable(Format::Wgsl, ErrorKind::Limit, message).in_file(self.root.path.as_deref()));
        }
        Ok(())
    }
}

/// One path for each file. The file itself may be a link, and its neighbours are still those beside the link.
fn resolve(path: &Path) -> PathBuf {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    match (folder.canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path.into(),
    }
}
