//! The OpenCL descriptors on PoCL.

mod images;
mod pocl;
mod random;
