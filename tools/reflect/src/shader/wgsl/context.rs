//! The files that one question has read, and the work that it may still do.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::dialect::DialectSigns;
use super::file::File;
use super::index::Index;
use super::manifest::{self, Manifest};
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
    manifests: RefCell<HashMap<PathBuf, Arc<Manifest>>>,
    /// The root, and then the files that it includes at any depth.
    pub(super) pasted: RefCell<Vec<Pasted>>,
    steps: Cell<usize>,
}

/// A file whose text is part of the root's.
#[derive(Clone)]
pub(super) struct Pasted {
    pub(super) file: Rc<File>,
    /// The offset of each `#include` that leads from the root to the file.
    pub(super) position: Vec<usize>,
    /// An error if an unset flag decides whether the file is included.
    pub(super) certainty: Result<(), Error>,
}

impl Pasted {
    /// Where an offset of the file lies in the whole text. Positions compare in the order of that text.
    pub(super) fn position_of(&self, offset: usize) -> Vec<usize> {
        [&self.position[..], &[offset]].concat()
    }
}

impl<'a> Context<'a> {
    pub(super) fn new(index: &Arc<Index>, path: Option<&Path>, options: &'a Options) -> Self {
        let root =
            File { number: 0, path: path.map(Into::into), resolved_path: path.map(resolve), index: Arc::clone(index) };
        let root = Rc::new(root);
        let pasted = RefCell::new(vec![Pasted { file: Rc::clone(&root), position: Vec::new(), certainty: Ok(()) }]);
        Self { options, root, opened: RefCell::default(), manifests: RefCell::default(), pasted, steps: Cell::new(0) }
    }

    /// What `file` and the root show of the dialect.
    pub(super) fn signs(&self, file: &File) -> DialectSigns {
        self.root.index.signs | file.index.signs
    }

    /// Whether naga_oil imports the file. A root that names itself is there to be imported too.
    pub(super) fn is_naga_oil_module(&self, file: &Rc<File>) -> bool {
        file.index.import_path.is_some() || *file != self.root && self.signs(file).of_naga_oil
    }

    /// The position of an offset in `file`, and the files whose `#define`s of `name` may reach that far.
    pub(super) fn macro_sources(&self, file: &Rc<File>, offset: usize, name: &str) -> (Vec<usize>, Vec<Pasted>) {
        let pasted = self.pasted.borrow();
        // A module that is not pasted in sees all the root's `#define`s.
        let apart = Pasted { file: Rc::clone(file), position: vec![usize::MAX], certainty: Ok(()) };
        let own = pasted.iter().find(|pasted| pasted.file == *file).unwrap_or(&apart);
        // The file's own lines count wherever the file does.
        let own = Pasted { certainty: Ok(()), ..own.clone() };
        let sources = pasted.iter().filter(|pasted| pasted.file != *file).chain([&own]);
        (own.position_of(offset), sources.filter(|it| it.file.index.macros.contains_key(name)).cloned().collect())
    }

    pub(super) fn open_manifest(&self, path: &Path) -> Result<Arc<Manifest>, Error> {
        if let Some(manifest) = self.manifests.borrow().get(path) {
            return Ok(Arc::clone(manifest));
        }
        let manifest = manifest::read(path)?;
        self.manifests.borrow_mut().insert(path.into(), Arc::clone(&manifest));
        Ok(manifest)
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
        others.extend(self.manifests.borrow().keys().cloned());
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
