//! Fills the model from the DWARF of an object file.

mod entries;
mod functions;
mod numbers;
mod object_file;
mod types;

use std::path::Path;

use self::entries::Entries;
use self::object_file::{ObjectFile, Result};
use super::language::Language;
use super::model::Unit;

/// Every type that the object file describes, without alignments, and every function as if it were a kernel.
///
/// The files under `stand_ins` give no location.
pub(super) fn read(object: &[u8], language: Language, stand_ins: &Path) -> Result<Unit> {
    let file = ObjectFile::parse(object, stand_ins)?;
    let entries = Entries::collect(&file, language)?;
    Ok(Unit { kernels: functions::read(&file, &entries)?, ..types::read(&file, &entries)? })
}
