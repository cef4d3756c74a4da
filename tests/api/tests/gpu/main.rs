//! Bytes for the GPU, tested as a user's crate.

mod encoded;
mod helpers;
mod kernels;
mod large;
mod ordinary;
mod parts;
mod plain;
mod sinks;
mod spaced;
#[path = "../api/support/mod.rs"]
#[expect(dead_code, reason = "these tests need only a part of it")]
mod support;
mod tail_box;
mod tails;
