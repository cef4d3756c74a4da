//! Compares derived structs with the real C header or shader, in a test.

#[cfg(feature = "verify-c")]
mod c;
mod gpu_layout;
mod report;
#[cfg(any(feature = "verify-spirv", feature = "verify-wgsl"))]
mod shader;

#[cfg(feature = "verify-c")]
pub use self::c::CHeader;
pub use self::report::Report;
#[cfg(any(feature = "verify-spirv", feature = "verify-wgsl"))]
pub use self::shader::{Selector, Shader, SourceLanguage};
