//! Imports that need more than a C compiler. Each goes into a new crate, which is built and checked.

mod headers;
mod irregular;
mod kernels;
mod languages;
mod registry;
mod scratch;
mod shaders;
mod targets;
