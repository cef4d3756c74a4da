//! The CUDA descriptors, and an encoded struct, on an NVIDIA GPU.

mod encoded;
mod texture;
