//! The comparison of a Rust type with a shader's. It is `const`, so that the build and a test share it.
//!
//! It passes only if every byte that the shader declares is accounted for:
//!
//! 1. Each member, at every depth, is paired with a field and compared with it, or is padding (`pairs`, `types`,
//!    `unpaired`).
//! 2. The Rust type reaches the end of the last member, padding included, and has every stride of the shader's (`block`).

mod block;
mod fields;
mod inputs;
mod numbers;
mod pairing;
mod pairs;
mod sides;
mod types;
mod unpaired;

pub use self::block::compare;
pub use self::inputs::compare_inputs;
