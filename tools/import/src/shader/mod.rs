//! Structs from WGSL and SPIR-V.

use crate::error::{Error, Result};
use crate::filter::Filter;
use crate::model::Module;
use crate::options::{Language, Options};
use crate::table::Table;

pub(crate) fn read(_: &Options, _: Language, _: &Filter) -> Result<Module> {
    Err(Error::new("shaders cannot be imported"))
}

pub(crate) fn show(_: &Options, _: Language, _: &Filter) -> Result<Vec<Table>> {
    Err(Error::new("shaders cannot be shown"))
}
