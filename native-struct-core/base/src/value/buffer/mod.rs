//! Many structs side by side.

#[cfg(feature = "alloc")]
mod into_iter;
#[cfg(feature = "alloc")]
mod owned;
mod strided;
mod traits;

#[cfg(feature = "alloc")]
pub use self::into_iter::IntoIter;
#[cfg(feature = "alloc")]
pub use self::owned::StructBuffer;
pub use self::strided::{Strided, StridedMut};
pub use self::traits::{Buffer, BufferMut};
