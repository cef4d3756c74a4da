//! Reads SPIR-V.

mod annotations;
mod binary;
mod calls;
mod columns;
mod compilers;
mod constants;
mod descriptors;
mod layouts;
mod module;
mod overlaps;
mod pointer_strides;
mod reader;
mod select;
mod specialization;
mod variables;
mod words;

pub(super) use binary::Binary;
pub(super) use select::select;
pub(super) use specialization::no_constants;
pub(super) use variables::variables;
