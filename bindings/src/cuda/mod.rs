//! The CUDA driver API's descriptors of textures, arrays and 2D copies.
//!
//! Reserved members start as zeros, and have no setters.

mod array;
mod format;
mod handle;
mod memcpy;
mod resource;
mod texture;

pub use self::array::*;
pub use self::format::*;
pub use self::handle::*;
pub use self::memcpy::*;
pub use self::resource::*;
pub use self::texture::*;
