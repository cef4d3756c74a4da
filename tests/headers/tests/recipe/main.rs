//! Generated assertions in a user's crate, with cargo.

mod manual;
mod targets;
