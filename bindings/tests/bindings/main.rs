//! What the bindings do without a driver.

mod alone;
mod chains;
mod cuda;
mod opencl;
mod vulkan;
