//! The reader of WGSL and its dialects.

mod conditions;
mod dialects;
mod disputes;
mod fuzz;
mod imports;
mod input;
mod limits;
mod published;
mod selection;
mod support;
