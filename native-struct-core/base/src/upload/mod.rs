//! Bytes for the GPU: the traits that upload values and read them back, and what is built on them.

pub(crate) mod codec;
pub(crate) mod data;
#[cfg(feature = "alloc")]
pub(crate) mod declarations;
pub(crate) mod element;
mod encode;
pub(crate) mod encoded;
#[cfg(feature = "alloc")]
mod gpu_bytes;
pub(crate) mod guards;
pub(crate) mod held;
mod interop;
pub(crate) mod kernel;
pub(crate) mod overrides;
pub(crate) mod part;
mod push_constants;
mod sink;
mod spaced;
pub(crate) mod unstated;
mod vertex_layout;
pub(crate) mod whole;
mod with_tail;

pub use self::data::GpuData;
pub use self::element::{GpuElement, ReadGpu};
#[cfg(feature = "alloc")]
pub use self::gpu_bytes::GpuBytes;
pub use self::held::{Fills, HasItems, ReadBack};
pub use self::kernel::{Kernel, KernelArg, KernelArgs};
pub use self::overrides::{Overrides, Specialization, Specialized};
pub use self::part::field::GpuField;
pub use self::push_constants::PushConstants;
pub use self::sink::{GpuSink, RawSink};
pub use self::spaced::Spaced;
pub use self::vertex_layout::VertexLayout;
pub use self::with_tail::WithTail;
