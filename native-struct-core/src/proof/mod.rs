//! Layout proofs that run in the compiler.

mod macros;
pub(crate) mod message;
pub(crate) mod pins;
