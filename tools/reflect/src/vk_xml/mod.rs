//! Reads the Vulkan registry.
