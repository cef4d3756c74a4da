//! Other crates' types as fields, and other crates' traits for our own field types.

#[macro_use]
mod suite;

mod aligned;
mod crates;
mod halves;
mod oblong;
mod traits;
