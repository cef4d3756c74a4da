//! Typed buffers, bind groups and vertex layouts for wgpu 30.
#![allow(clippy::duplicate_mod, reason = "each release of wgpu gets the same source")]

use ::wgpu_30 as wgpu;

#[path = "wgpu/buffer.rs"]
mod buffer;
#[path = "wgpu/layout.rs"]
mod layout;
#[cfg(feature = "std")]
#[path = "wgpu/read.rs"]
mod read;
#[path = "wgpu/resources.rs"]
mod resources;
#[path = "wgpu/vertex.rs"]
mod vertex;

pub use self::buffer::GpuBuffer;
pub use self::layout::{BindingsLayout, layout_entries};
#[cfg(feature = "std")]
pub use self::read::ReadError;
pub use self::vertex::{VertexBuffers, vertex_layout};

const NAME: &str = "wgpu_30";
const SNORM_10_10_10_2: Option<wgpu::VertexFormat> = None;
