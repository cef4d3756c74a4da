//! How `verify::Shader` reads odd input, and what real compilers write. The reflect crate tests WGSL's dialects.

mod glslang;
mod slang;
mod spirv_cross;
mod spirv_fuzz;
mod spirv_input;
mod wgsl_input;
