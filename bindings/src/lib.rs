//! Vulkan, OpenCL and CUDA descriptors.
#![no_std]
