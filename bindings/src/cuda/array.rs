//! The shape of a CUDA array.

use native_struct_core::NativeStruct;

use super::CudaArrayFormat;
use crate::macros::native_flags;

/// The size and format of an array of one to three dimensions, for `cuArray3DCreate_v2`.
///
/// ```
/// use native_struct_bindings::cuda::{CudaArray3DDescriptor, CudaArrayFormat};
///
/// let rgba = CudaArray3DDescriptor {
///     width: 640,
///     height: 480,
///     format: CudaArrayFormat::FLOAT,
///     num_channels: 4,
///     ..Default::default()
/// };
/// assert_eq!(rgba.depth(), 0);
/// ```
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[native(layout(c), c_name = "CUDA_ARRAY3D_DESCRIPTOR", rename_all = "PascalCase", default, set_all)]
#[doc(alias = "CUDA_ARRAY3D_DESCRIPTOR")]
pub struct CudaArray3DDescriptor {
    /// The width in elements.
    #[doc(alias = "Width")]
    pub width: usize,
    /// The height in elements, or 0 for a 1D array.
    #[doc(alias = "Height")]
    pub height: usize,
    /// The depth in elements, or 0 for a 1D or 2D array. With `LAYERED` or `CUBEMAP`, the number of layers or faces.
    #[doc(alias = "Depth")]
    pub depth: usize,
    /// How a channel is stored.
    #[doc(alias = "Format")]
    pub format: CudaArrayFormat,
    /// The channels in an element: 1, 2 or 4.
    #[doc(alias = "NumChannels")]
    pub num_channels: u32,
    /// The array's kind, and what it may be used for.
    #[doc(alias = "Flags")]
    pub flags: CudaArray3DFlags,
}

native_flags! {
    /// The `CUDA_ARRAY3D_` flags of an array.
    pub struct CudaArray3DFlags: u32 {
        /// A stack of 1D or 2D layers, as many as `depth`.
        const LAYERED = 0x01;
        /// A surface may read and write the array.
        const SURFACE_LDST = 0x02;
        /// Square faces of cubes: `depth` is 6, or with `LAYERED` a multiple of 6.
        const CUBEMAP = 0x04;
        /// A texture may gather from the array.
        const TEXTURE_GATHER = 0x08;
        /// The array holds depths.
        const DEPTH_TEXTURE = 0x10;
        /// A graphics API may render to the array.
        const COLOR_ATTACHMENT = 0x20;
        /// Memory is mapped to the array tile by tile.
        const SPARSE = 0x40;
        /// Memory is mapped to the array after its creation.
        const DEFERRED_MAPPING = 0x80;
        /// The video encoder and decoder may use the array.
        const VIDEO_ENCODE_DECODE = 0x100;
    }
}
