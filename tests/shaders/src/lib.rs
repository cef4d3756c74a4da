//! What the shader tests and the example share: a shader compiler and a small Vulkan compute harness.

pub mod glslang;
pub mod vulkan;
