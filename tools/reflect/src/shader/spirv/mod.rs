//! Reads SPIR-V.

mod annotations;
mod binary;
mod calls;
mod columns;
mod compilers;
mod constants;
mod layouts;
mod module;
mod overlaps;
mod pointer_strides;
mod reader;
mod select;
mod words;

pub(super) use binary::Binary;
pub(super) use select::select;
