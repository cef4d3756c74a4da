//! The bindings against C code.

mod fields;
mod query;
