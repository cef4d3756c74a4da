//! Reads the Vulkan registry, `vk.xml`. Whatever belongs only to another API, such as Vulkan SC, is left out.

mod declaration;
mod error;
mod extensions;
mod model;
mod nodes;
mod read;
mod types;
mod values;

pub use self::declaration::{Access, CType, Declaration};
pub use self::error::Error;
pub use self::model::{Enumerant, Extension, Member, Record, Registry, Type};
