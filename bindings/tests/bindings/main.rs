//! What the bindings do without a driver.

mod cuda;
mod opencl;
mod vulkan;
