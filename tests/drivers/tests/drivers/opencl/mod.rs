//! The OpenCL descriptors, and derived structs, on PoCL.

mod images;
mod pocl;
mod random;
mod structs;
