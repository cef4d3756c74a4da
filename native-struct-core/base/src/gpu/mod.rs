//! Bytes for the GPU: the traits that upload values and read them back, and the wrappers for strides and tails.

mod codec;
mod data;
mod element;
mod encoded;
#[cfg(feature = "alloc")]
mod gpu_bytes;
mod sink;
mod spaced;
mod tail;
#[cfg(feature = "alloc")]
mod tail_box;
mod with_tail;

pub use self::data::GpuData;
#[allow(unused_imports, reason = "only the features of the math crates use it")]
pub(crate) use self::element::impl_gpu_element;
pub use self::element::{GpuElement, ReadGpu};
#[cfg(feature = "alloc")]
pub use self::gpu_bytes::GpuBytes;
pub use self::sink::{GpuSink, RawSink};
pub use self::spaced::Spaced;
pub use self::tail::HasTail;
#[cfg(feature = "alloc")]
pub use self::tail_box::{TailBox, TailBoxError};
pub use self::with_tail::WithTail;

/// What generated code needs of this module.
pub(crate) mod private {
    pub use super::codec::Verbatim;
    pub use super::encoded::{Encoded, EncodedTail};
}
