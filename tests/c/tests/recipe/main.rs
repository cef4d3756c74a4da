//! Generated assertions in a user's crate, with cargo.

mod manual;
mod scratch;
mod targets;
