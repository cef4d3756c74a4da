//! `wgsl(…)` and `spirv(…)`, tested by running cargo on crates that use them.

mod bindings;
mod cargo;
mod constants;
mod edits;
mod encoding;
mod errors;
mod mutation;
mod parity;
mod published;
mod random;
mod readme;
mod shortcuts;
mod sizes;
mod spirv;
mod vertex_inputs;
