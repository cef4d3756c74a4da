//! Values in Rust's own layout: field types, bytes, memory, buffers, flexible arrays and chains.

mod accessors;
pub(crate) mod buffer;
pub(crate) mod bytes;
pub(crate) mod chain;
pub(crate) mod field;
pub(crate) mod memory;
pub(crate) mod native_struct;
pub(crate) mod tail;
pub(crate) mod types;
pub mod views;
