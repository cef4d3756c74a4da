//! The trait that `#[native(vertex)]` implements.

use crate::model::placement::Placed;
use crate::model::vertex::attributes::{Attributes, VertexAttribute};
use crate::model::vertex::inputs::VertexInputs;
use crate::value::types::Described;

/// A struct whose fields are vertex attributes. Its stride in a vertex buffer is
/// [`GPU_SIZE`](crate::GpuElement::GPU_SIZE).
///
/// ```
/// use native_struct_core::{VertexLayout, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// #[native(vertex)]
/// struct Vertex {
///     position: [f32; 3],
///     #[native(normalized)]
///     color: [u8; 4],
/// }
///
/// const VK_FORMAT_R8G8B8A8_UNORM: i32 = 37;
/// let color = Vertex::VERTEX_ATTRIBUTES[1];
/// assert_eq!((color.location(), color.offset(), color.format().vulkan()), (1, 12, VK_FORMAT_R8G8B8A8_UNORM));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a vertex",
    label = "add `#[native(vertex)]` to its declaration"
)]
pub trait VertexLayout: Described {
    /// The attributes in the order of the fields, with one for each column of a matrix.
    const VERTEX_ATTRIBUTES: &'static [VertexAttribute] = const { &Attributes::checked(Self::__STRUCT) }.as_slice();
}

impl VertexInputs {
    /// Every attribute of `T`, at the struct's own locations.
    #[track_caller]
    pub const fn of<T: VertexLayout>() -> Self {
        Self::new(T::__STRUCT, Placed::of(T::__DESCRIPTOR).stride())
    }
}
