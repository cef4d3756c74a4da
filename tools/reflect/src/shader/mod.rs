//! Reads WGSL and SPIR-V.
