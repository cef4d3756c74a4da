//! Reads SPIR-V.

mod annotations;
mod binary;
mod columns;
mod compilers;
mod constants;
mod frame;
mod layouts;
mod module;
mod reader;
mod select;
mod steps;

pub(super) use binary::Binary;
pub(super) use select::select;
