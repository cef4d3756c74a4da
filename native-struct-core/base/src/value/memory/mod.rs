//! Where structs live: allocators, arenas and boxes.

mod allocator;
mod arena;
#[cfg(feature = "alloc")]
mod boxed;
#[cfg(feature = "bumpalo")]
mod bump;
mod error;
#[cfg(feature = "alloc")]
mod heap;
#[cfg(all(feature = "std", any(unix, windows)))]
mod malloc;
#[cfg(feature = "std")]
mod stack;
#[cfg(target_has_atomic = "ptr")]
mod tracking;

pub use self::allocator::Allocator;
#[cfg(feature = "alloc")]
pub(crate) use self::allocator::{allocate_new, array_layout};
pub use self::arena::Arena;
#[cfg(feature = "alloc")]
pub use self::boxed::NativeBox;
#[cfg(feature = "alloc")]
pub(crate) use self::error::or_panic;
pub use self::error::{AllocError, ArenaStrError};
#[cfg(feature = "alloc")]
pub use self::heap::Heap;
#[cfg(all(feature = "std", any(unix, windows)))]
pub use self::malloc::Malloc;
#[cfg(feature = "std")]
pub use self::stack::{Frame, MemoryStack};
#[cfg(target_has_atomic = "ptr")]
pub use self::tracking::Tracking;
