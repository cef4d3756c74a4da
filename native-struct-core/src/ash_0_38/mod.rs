//! Descriptor sets, push constants, specialization and vertex inputs for ash 0.38.

mod descriptors;
mod pipeline;

pub use self::descriptors::{layout_bindings, pool_sizes, update};
pub use self::pipeline::{push_constant_range, specialization_entries, vertex_attributes, vertex_bindings};
