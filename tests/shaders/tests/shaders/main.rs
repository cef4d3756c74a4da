//! Shader layouts, tested as a user's crate.

mod drivers;
mod field_types;
mod random;
mod rules;
mod spirv;
mod spirv_input;
mod support;
mod wgsl;
mod wgsl_input;
