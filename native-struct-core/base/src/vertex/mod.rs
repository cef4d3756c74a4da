//! Vertex attributes: their locations, offsets and formats, for wgpu and Vulkan.

pub(crate) mod attributes;
pub(crate) mod format;
pub(crate) mod problem;
mod vertex_layout;
#[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
mod wgpu;

pub use self::attributes::VertexAttribute;
pub use self::format::VertexFormat;
pub use self::vertex_layout::VertexLayout;
#[cfg(feature = "wgpu-30")]
pub use self::wgpu::wgpu_30;
#[cfg(feature = "wgpu-31")]
pub use self::wgpu::wgpu_31;

/// What generated code needs of this module.
pub(crate) mod private {
    pub use super::attributes::check_vertex;
}
