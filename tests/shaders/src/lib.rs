//! What the shader tests share.

pub use native_struct_test_support::glslang;
