//! What the bindings do without a driver.

mod alone;
mod cuda;
mod opencl;
mod vulkan;
