//! Conversions between structs and bytes.

mod checks;
mod error;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod lanes;
pub(crate) mod padding;
// Miri cannot run the assembly behind streaming stores.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(miri)))]
mod stream;
mod write;

pub(crate) use self::checks::{all, array_size, check_len, check_none_left, check_stride, first};
pub use self::error::BytesError;
pub(crate) use self::write::{head_size, write_head, write_value, write_values};
