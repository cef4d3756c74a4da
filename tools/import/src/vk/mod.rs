//! Types from the Vulkan registry.

mod ash;
mod items;
mod record;
mod types;

pub(crate) use self::items::read;
