//! Reads WGSL and its dialects.
//!
//! A file is indexed once (`scan`). A question (`query`) follows names through imports and conditions (`scope`), copies
//! only the declarations that it needs into a small `program`, and has naga lay that out (`compile`).
//! Functions never go to naga: `body` finds the names in one, and `reach` follows them from the entry points.

mod attribute_guards;
mod body;
mod body_conditions;
mod catalog;
mod compile;
mod condition_syntax;
mod conditions;
mod context;
mod dialect;
mod disputes;
mod dropped_attributes;
mod file;
mod import_syntax;
mod index;
mod lexer;
mod manifest;
mod modules;
mod paste_order;
mod predeclared;
mod program;
mod query;
mod reach;
mod scan;
mod scope;
mod snippet;
mod survey;
mod syntax;
mod tokens;
mod usage;
mod values;
mod variables;
mod vertex;

pub(super) use context::index_file;
pub(super) use index::Index;
pub(super) use query::Query;
pub(super) use scan::index;
