//! What the shader tests and the example share: a shader compiler and a small Vulkan compute harness.

pub use native_struct_test_support::glslang;
pub mod vulkan;
