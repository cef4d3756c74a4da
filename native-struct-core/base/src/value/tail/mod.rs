//! Structs that end in a run-time or flexible array.

mod has_tail;
#[cfg(feature = "alloc")]
mod tail_box;

pub(crate) use self::has_tail::Tail;
pub use self::has_tail::{HasTail, Head};
#[cfg(feature = "alloc")]
pub use self::tail_box::{TailBox, TailBoxError};
