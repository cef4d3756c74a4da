//! A file that a question has opened, its declarations, and the errors that point into it.

use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::index::{Index, Item, ItemId};
use crate::shader::error::{Error, ErrorKind, Format, Place};

/// A longer line is not quoted in an error.
const MAX_QUOTE: usize = 400;

pub(super) struct File {
    /// The file's place in the order of opening.
    pub(super) number: usize,
    pub(super) path: Option<PathBuf>,
    /// The absolute path, with the links of its folder resolved.
    pub(super) resolved_path: Option<PathBuf>,
    pub(super) index: Arc<Index>,
}

/// A declaration in some file.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Declaration {
    pub(super) file: Rc<File>,
    pub(super) id: ItemId,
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
            let (margin, indent) = (" ".repeat(number.len()), " ".repeat(place.column - 1));
            error.detail = format!("{number} | {line}\n{margin} | {indent}^");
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
