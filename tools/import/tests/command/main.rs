//! The command, as a user runs it.

mod bad_input;
mod choice;
mod counts;
mod files;
mod folder;
mod incomplete;
#[cfg(feature = "shaders")]
mod shaders;
mod show;
mod unicode;
