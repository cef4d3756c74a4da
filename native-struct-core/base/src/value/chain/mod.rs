//! Typed chains of structs, as Vulkan's `pNext` and OpenXR's `next` make them.

pub(crate) mod link;
mod struct_chain;

pub use self::link::{Chainable, ExtendsChain};
pub use self::struct_chain::StructChain;
