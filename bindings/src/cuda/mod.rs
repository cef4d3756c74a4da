//! The CUDA driver API's descriptors of textures, arrays and 2D copies.
//!
//! Reserved members start as zeros, which the driver needs, and `set_all` leaves them alone.
//!
//! The driver's `cuMemcpy2D` and `cuArray3DCreate` take older, smaller structs: `cuda.h` redirects those names with
//! macros, which Rust does not see. Call or load `cuMemcpy2D_v2` and `cuArray3DCreate_v2`.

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
