//! Writes Rust structs for native-struct from a C, C++, CUDA or OpenCL source, from `vk.xml`, or from a shader.
//!
//! This is the library behind `cargo native-struct import`. In `build.rs`:
//!
//! ```no_run
//! use native_struct_import::{Error, Import};
//!
//! fn main() -> Result<(), Error> {
//!     Import::new("nvEncodeAPI.h").include_dir("include").types("NV_ENC_.*").build("nvenc.rs")
//! }
//! ```
//!
//! Then write `mod nvenc { include!(concat!(env!("OUT_DIR"), "/nvenc.rs")); }`, and depend on `native-struct-core`.
//!
//! # Features
//!
//! All are on by default. `vk.xml` needs none.
//!
//! | Feature | Adds |
//! |---|---|
//! | `c` | C, C++, CUDA and OpenCL C |
//! | `shaders` | WGSL and SPIR-V |
//! | `cli` | the binary `cargo-native-struct` |
#![forbid(unsafe_code)]
#![cfg_attr(not(all(feature = "c", feature = "shaders")), allow(dead_code, unused_imports))]

// Each group imports only from the groups above it.
mod error;

mod filter;
mod options;
mod same_code;
mod table;

mod model;

#[cfg(feature = "c")]
mod c;
#[cfg(feature = "shaders")]
mod shader;
mod vk;

mod names;
mod write;

mod generated;
mod import;

pub use self::error::Error;
pub use self::generated::Generated;
pub use self::import::Import;
pub use self::model::Skipped;
pub use self::options::{BindingsApi, Language, Math, ShaderSource};
