//! Reads what the other side declares into owned data that knows no Rust type.
//!
//! This crate is internal to native-struct, and its API may change in any release.
#![forbid(unsafe_code)]

#[cfg(feature = "c")]
pub mod c;
pub mod names;
#[cfg(any(feature = "spirv", feature = "wgsl"))]
pub mod shader;
#[cfg(feature = "vk-xml")]
pub mod vk_xml;
