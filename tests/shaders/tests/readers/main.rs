//! How `verify::Shader` reads odd input, and what real compilers write. The reflect crate tests WGSL's dialects.

mod glslang;
mod slang;
mod spirv_fuzz;
mod spirv_input;
#[allow(dead_code, reason = "it serves several test programs")]
#[path = "../shaders/support.rs"]
mod support;
mod wgsl_input;
