//! How a texture object samples its resource.

use native_struct_core::{NativeStruct, native_enum};

use super::CudaResourceViewFormat;
use crate::macros::native_flags;

/// The sampler of a texture object, for `cuTexObjectCreate`.
///
/// ```
/// use native_struct_bindings::cuda::{CudaAddressMode, CudaTextureDesc, CudaTextureFlags};
/// use native_struct_bindings::prelude::*;
///
/// const RED_BORDER: CudaTextureDesc = CudaTextureDesc::DEFAULT
///     .with_address_mode([CudaAddressMode::BORDER; 3])
///     .with_flags(CudaTextureFlags::NORMALIZED_COORDINATES)
///     .with_border_color([1.0, 0.0, 0.0, 1.0]);
/// assert_eq!(RED_BORDER.reserved(), &[0; 12]);
/// ```
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[native(layout(c), c_name = "CUDA_TEXTURE_DESC", rename_all = "camelCase", default, set_all)]
#[doc(alias = "CUDA_TEXTURE_DESC")]
pub struct CudaTextureDesc {
    /// What lies outside the texture, along x, y and z. Without `NORMALIZED_COORDINATES`, CUDA promises only `CLAMP`. A
    /// linear resource ignores it.
    #[doc(alias = "addressMode")]
    pub address_mode: [CudaAddressMode; 3],
    /// How texels within one mipmap level are blended. A linear resource ignores it.
    #[doc(alias = "filterMode")]
    pub filter_mode: CudaFilterMode,
    /// How coordinates and texels are read.
    pub flags: CudaTextureFlags,
    /// The largest ratio of anisotropic filtering. The driver brings it into 1 to 16.
    #[doc(alias = "maxAnisotropy")]
    pub max_anisotropy: u32,
    /// How two mipmap levels are blended.
    #[doc(alias = "mipmapFilterMode")]
    pub mipmap_filter_mode: CudaFilterMode,
    /// What is added to the computed mipmap level, in levels.
    #[doc(alias = "mipmapLevelBias")]
    pub mipmap_level_bias: f32,
    /// The finest mipmap level that may be sampled.
    #[doc(alias = "minMipmapLevelClamp")]
    pub min_mipmap_level_clamp: f32,
    /// The coarsest mipmap level that may be sampled.
    #[doc(alias = "maxMipmapLevelClamp")]
    pub max_mipmap_level_clamp: f32,
    /// The red, green, blue and alpha that `BORDER` gives outside the texture.
    #[doc(alias = "borderColor")]
    pub border_color: [f32; 4],
    /// Reserved: the driver must get zeros.
    #[native(readonly)]
    pub reserved: [i32; 12],
}

/// A texture object's own format for an array, and the levels and layers that it sees.
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[native(layout(c), c_name = "CUDA_RESOURCE_VIEW_DESC", rename_all = "camelCase", default, set_all)]
#[doc(alias = "CUDA_RESOURCE_VIEW_DESC")]
pub struct CudaResourceViewDesc {
    /// How the array's elements are read.
    pub format: CudaResourceViewFormat,
    /// The width in texels: the array's, or four times that for a format of blocks.
    pub width: usize,
    /// The height in texels: the array's, or four times that for a format of blocks.
    pub height: usize,
    /// The depth in texels, which must be the array's.
    pub depth: usize,
    /// The level that becomes level 0. Zero without mipmaps.
    #[doc(alias = "firstMipmapLevel")]
    pub first_mipmap_level: u32,
    /// The coarsest level in view. Zero without mipmaps.
    #[doc(alias = "lastMipmapLevel")]
    pub last_mipmap_level: u32,
    /// The layer that becomes layer 0. Zero without layers.
    #[doc(alias = "firstLayer")]
    pub first_layer: u32,
    /// The last layer in view. Zero without layers.
    #[doc(alias = "lastLayer")]
    pub last_layer: u32,
    /// Reserved: the driver must get zeros.
    #[native(readonly)]
    pub reserved: [u32; 16],
}

/// The setters that `readonly` leaves out. That attribute is what keeps `reserved` out of `set_all`.
macro_rules! reserved_setters {
    ($($ty:ty: [$word:ty; $len:literal]),+) => {$(
        impl $ty {
            /// Sets `reserved`.
            #[inline]
            pub const fn set_reserved(&mut self, value: [$word; $len]) -> &mut Self {
                self.reserved = value;
                self
            }

            /// Returns a copy with `reserved` set.
            #[inline]
            #[must_use]
            pub const fn with_reserved(mut self, value: [$word; $len]) -> Self {
                self.reserved = value;
                self
            }

            /// Borrows `reserved` mutably.
            #[inline]
            pub const fn reserved_mut(&mut self) -> &mut [$word; $len] {
                &mut self.reserved
            }

            /// Sets an element of `reserved`.
            ///
            /// # Panics
            ///
            /// If `index` is out of bounds.
            #[inline]
            #[track_caller]
            pub const fn set_reserved_at(&mut self, index: usize, value: $word) -> &mut Self {
                self.reserved[index] = value;
                self
            }
        }
    )+};
}

reserved_setters!(CudaTextureDesc: [i32; 12], CudaResourceViewDesc: [u32; 16]);

native_enum! {
    /// What a coordinate outside the texture reads.
    #[doc(alias = "CUaddress_mode")]
    pub struct CudaAddressMode(u32) {
        /// The texture, repeated.
        WRAP = 0,
        /// The nearest edge.
        CLAMP = 1,
        /// The texture, repeated with every second copy reversed.
        MIRROR = 2,
        /// The border color.
        BORDER = 3,
    }

    /// How neighboring texels or levels are blended.
    #[doc(alias = "CUfilter_mode")]
    pub struct CudaFilterMode(u32) {
        /// The nearest one.
        POINT = 0,
        /// A mean, weighted by distance.
        LINEAR = 1,
    }
}

native_flags! {
    /// The `CU_TRSF_` flags of a texture.
    pub struct CudaTextureFlags: u32 {
        /// Integer texels stay integers, and are not scaled to floats.
        const READ_AS_INTEGER = 0x01;
        /// Coordinates run from 0 to 1, not over the size in texels. Mipmapped arrays need it.
        const NORMALIZED_COORDINATES = 0x02;
        /// Texels are converted from sRGB to linear as they are read.
        const SRGB = 0x10;
        /// Trilinear filtering is never approximated by bilinear.
        const DISABLE_TRILINEAR_OPTIMIZATION = 0x20;
        /// Filtering reaches across the faces of a cube map.
        const SEAMLESS_CUBEMAP = 0x40;
    }
}
