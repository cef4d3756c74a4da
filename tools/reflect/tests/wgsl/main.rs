//! The reader of WGSL and its dialects.

mod conditions;
mod dialects;
mod disputes;
mod fuzz;
mod imports;
mod input;
mod limits;
mod published;
mod reach;
mod selection;
mod support;
