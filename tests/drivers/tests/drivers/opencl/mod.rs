//! The OpenCL descriptors, and derived structs, on PoCL.

mod arguments;
mod encoded;
mod images;
mod pocl;
mod random;
mod structs;
