//! What the tests and xtask share: a user's crate to run cargo on, and third-party input and tools. None of those is
//! committed: each is fetched at a pinned version when first used, so a test that does so is `#[ignore = "needs …"]`.
//!
//! Downloads are kept in `target/downloads`, or in the folder that `NATIVE_STRUCT_DOWNLOADS` names.

mod folders;
pub mod glslang;
mod package;
pub mod pinned;
mod process;
pub mod slang;
mod user_crate;

pub use self::package::Package;
pub use self::user_crate::{Printed, UserCrate};
