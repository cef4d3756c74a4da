//! The files that one question has read, and the work that it may still do.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::index::{Index, Item, ItemId};
use super::scan;
use crate::shader::disk::Cache;
use crate::shader::error::{Error, ErrorKind, Format, Place};
use crate::shader::options::Options;

/// Tokens, conditions and look-ups. A real struct takes a few thousand.
const MAX_STEPS: usize = 1_000_000;
/// A longer line is not quoted in an error.
const MAX_QUOTE: usize = 400;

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

pub(super) struct File {
    /// Its place in the order of opening.
    pub(super) number: usize,
    pub(super) path: Option<PathBuf>,
    /// Its path from the root of the file system, with the links of its folder resolved.
    pub(super) resolved_path: Option<PathBuf>,
    pub(super) index: Arc<Index>,
}

/// A declaration in some file.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Declaration {
    pub(super) file: Rc<File>,
    pub(super) id: ItemId,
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

    /// The root first.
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

impl File {
    fn place(&self, offset: usize) -> (Place, &str) {
        let Index { text, line_starts, .. } = &*self.index;
        let line = line_starts.partition_point(|start| *start <= offset);
        let (start, end) = (line_starts[line - 1], line_starts.get(line).map_or(text.len(), |next| next - 1));
        let column = text[start..offset].chars().count() + 1;
        (Place { path: self.path.clone(), line, column }, &text[start..end])
    }

    /// An error that quotes the line at `offset`.
    pub(super) fn error(&self, kind: ErrorKind, offset: usize, message: impl Display) -> Error {
        let (place, line) = self.place(offset);
        let mut error = Error::unreadable(Format::Wgsl, kind, message);
        if line.len() <= MAX_QUOTE {
            let (number, line) = (place.line.to_string(), line.replace('\t', " "));
            error.detail = format!("{number} | {line}\n{:2$} | {:>3$}", "", "^", number.len(), place.column);
        }
        error.place = Some(place);
        error
    }
}

impl Declaration {
    pub(super) fn item(&self) -> &Item {
        &self.file.index.items[self.id.0]
    }

    pub(super) fn place(&self) -> Place {
        self.file.place(self.item().keyword).0
    }

    pub(super) fn error(&self, kind: ErrorKind, message: impl Display) -> Error {
        self.file.error(kind, self.item().keyword, message)
    }
}

impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for File {}

impl Hash for File {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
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
