//! Typed chains of structs, as Vulkan's `pNext` and OpenXR's `next` make them.

mod link;
mod struct_chain;

pub use self::link::{Chainable, ExtendsChain};
pub use self::struct_chain::StructChain;

/// What generated code needs of this module.
pub(crate) mod private {
    pub use super::link::{Link, check_extends, link_offset};
}
