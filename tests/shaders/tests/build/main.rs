//! `wgsl(…)` and `spirv(…)`, tested by running cargo on crates that use them.

mod cargo;
mod edits;
mod encoding;
mod errors;
mod mutation;
mod parity;
mod published;
mod random;
mod readme;
mod sizes;
mod spirv;
