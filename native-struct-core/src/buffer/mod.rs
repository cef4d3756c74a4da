//! Many structs side by side.

#[cfg(feature = "alloc")]
mod owned;
mod strided;
mod traits;

#[cfg(feature = "alloc")]
pub use self::owned::{IntoIter, StructBuffer};
pub use self::strided::{Strided, StridedMut};
pub use self::traits::{Buffer, BufferMut};
