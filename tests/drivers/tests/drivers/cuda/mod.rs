//! The CUDA descriptors, an encoded struct and kernels' arguments, on an NVIDIA GPU and beside NVIDIA's compiler.

mod arguments;
mod encoded;
mod texture;
