//! Checks against real shaders, tested as a user's crate.

mod compilers;
mod coverage;
mod defaults;
mod doubts;
mod encoded;
mod interface;
mod options;
mod ordinary;
mod spirv;
mod vertices;
mod wgsl;
