//! OpenCL's descriptors of images and sub-buffers.

mod format;
mod image;
mod memory;
mod validate;

pub use self::format::*;
pub use self::image::*;
pub use self::memory::*;
pub use self::validate::ClImageError;
