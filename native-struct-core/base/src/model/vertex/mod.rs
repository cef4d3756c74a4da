//! Vertex attributes: their locations, offsets and formats.

pub(crate) mod attributes;
pub(crate) mod format;
pub(crate) mod inputs;
pub(crate) mod problem;

pub use self::attributes::VertexAttribute;
pub use self::format::VertexFormat;
pub use self::inputs::VertexInputs;
