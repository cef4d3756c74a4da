//! Shader layouts, tested as a user's crate.

mod spirv;
mod spirv_input;
mod support;
mod wgsl;
mod wgsl_input;
