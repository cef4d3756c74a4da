//! Third-party input and tools for the tests and xtask. None of it is committed: it is fetched at a pinned version when
//! first used, so a test that calls this crate is marked `#[ignore = "needs …"]`.
//!
//! Downloads are kept in `target/downloads`, or in the folder that `NATIVE_STRUCT_DOWNLOADS` names.

pub mod glslang;
mod package;
pub mod pinned;
mod process;
pub mod slang;

pub use self::package::Package;
