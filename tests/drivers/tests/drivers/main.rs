//! The crates on real drivers. `--skip needs_gpu` leaves out the tests that no software driver can run.

mod cuda;
mod examples;
mod launcher;
mod opencl;
mod vulkan;
