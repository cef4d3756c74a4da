//! The comparison of a Rust type with a shader's. It is `const`, so that the build and a test share it.
//!
//! It passes only if every byte that the shader declares is accounted for:
//!
//! 1. Each member, at every depth, is paired with a field and compared with it, or is padding (`pairs`, `types`,
//!    `unpaired`).
//! 2. The Rust type reaches the end of the last member, padding included, and has every stride of the shader's (`block`).

mod block;
mod feed;
mod fields;
mod held;
mod inputs;
mod numbers;
mod pairing;
mod pairs;
mod shader_inputs;
mod sides;
mod types;
mod unpaired;

pub use self::block::compare;
pub use self::feed::feed_inputs;
pub use self::held::compare_held;
pub use self::inputs::compare_inputs;
pub(super) use self::numbers::is_number;
