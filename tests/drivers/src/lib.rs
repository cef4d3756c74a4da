//! What the tests and examples on real drivers share.

pub mod vulkan;
