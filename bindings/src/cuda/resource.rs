//! The memory behind a texture or a surface: a tag and a union.

use core::fmt;

use native_struct_core::{NativeStruct, native_enum};

use super::{CudaArray, CudaArrayFormat, CudaDevicePtr, CudaMipmappedArray};

/// The memory that a texture or surface object reads.
///
/// Each constructor sets the tag and its member of the union together, and leaves the rest as zeros.
///
/// ```
/// use native_struct_bindings::cuda::*;
///
/// let desc = CudaResourceDesc::linear(CudaDevicePtr(0x1000), CudaArrayFormat::FLOAT, 4, 4096);
/// assert_eq!(desc.res_type(), CudaResourceType::LINEAR);
/// assert!(matches!(desc.res(), Some(CudaResource::Linear(linear)) if linear.size_in_bytes == 4096));
/// ```
#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(c), c_name = "CUDA_RESOURCE_DESC", rename_all = "camelCase", default)]
#[doc(alias = "CUDA_RESOURCE_DESC")]
pub struct CudaResourceDesc {
    /// The kind of memory.
    #[native(readonly)]
    pub(crate) res_type: CudaResourceType,
    /// Every byte is initialised: it starts as zeros or as a copy of bytes, and no member has padding.
    #[native(skip)]
    pub(crate) res: ResourceUnion,
    /// Reserved: the driver must get zero.
    #[native(readonly)]
    pub(crate) flags: u32,
}

impl CudaResourceDesc {
    /// An array.
    #[must_use]
    pub const fn array(array: CudaArray) -> Self {
        let mut desc = Self::tagged(CudaResourceType::ARRAY);
        desc.res.array = ArrayMember { h_array: array };
        desc
    }

    /// An array with mipmap levels.
    #[must_use]
    pub const fn mipmapped_array(array: CudaMipmappedArray) -> Self {
        let mut desc = Self::tagged(CudaResourceType::MIPMAPPED_ARRAY);
        desc.res.mipmap = MipmapMember { h_mipmapped_array: array };
        desc
    }

    /// One row of elements in device memory. [`CudaLinearResource`] explains the arguments.
    #[must_use]
    pub const fn linear(
        dev_ptr: CudaDevicePtr,
        format: CudaArrayFormat,
        num_channels: u32,
        size_in_bytes: usize,
    ) -> Self {
        let mut desc = Self::tagged(CudaResourceType::LINEAR);
        desc.res.linear = CudaLinearResource { dev_ptr, format, num_channels, size_in_bytes };
        desc
    }

    /// Rows of elements in device memory. [`CudaPitch2DResource`] explains the arguments.
    #[must_use]
    pub const fn pitch_2d(
        dev_ptr: CudaDevicePtr,
        format: CudaArrayFormat,
        num_channels: u32,
        width: usize,
        height: usize,
        pitch_in_bytes: usize,
    ) -> Self {
        let mut desc = Self::tagged(CudaResourceType::PITCH2D);
        desc.res.pitch_2d = CudaPitch2DResource { dev_ptr, format, num_channels, width, height, pitch_in_bytes };
        desc
    }

    /// The member of the union that the tag selects, or `None` if the tag has no name.
    #[must_use]
    pub const fn res(&self) -> Option<CudaResource> {
        // SAFETY: every byte of `res` is initialised, and each member is valid for any bits.
        unsafe {
            match self.res_type {
                CudaResourceType::ARRAY => Some(CudaResource::Array(self.res.array.h_array)),
                CudaResourceType::MIPMAPPED_ARRAY => {
                    Some(CudaResource::MipmappedArray(self.res.mipmap.h_mipmapped_array))
                }
                CudaResourceType::LINEAR => Some(CudaResource::Linear(self.res.linear)),
                CudaResourceType::PITCH2D => Some(CudaResource::Pitch2D(self.res.pitch_2d)),
                _ => None,
            }
        }
    }

    const fn tagged(res_type: CudaResourceType) -> Self {
        Self { res_type, ..Self::ZEROED }
    }

    /// What the union holds under a tag without a name.
    const fn unknown_words(&self) -> Option<&[i32; 32]> {
        // SAFETY: as in `res`.
        if self.res().is_none() { Some(unsafe { &self.res.reserved.reserved }) } else { None }
    }
}

impl PartialEq for CudaResourceDesc {
    fn eq(&self, other: &Self) -> bool {
        (self.res_type, self.res(), self.unknown_words(), self.flags)
            == (other.res_type, other.res(), other.unknown_words(), other.flags)
    }
}

impl Eq for CudaResourceDesc {}

impl fmt::Debug for CudaResourceDesc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = f.debug_struct("CudaResourceDesc");
        out.field("res_type", &self.res_type);
        if let Some(resource) = self.res() {
            out.field("res", &resource);
        }
        if let Some(words) = self.unknown_words() {
            out.field("res", words);
        }
        out.field("flags", &self.flags).finish()
    }
}

/// What a [`CudaResourceDesc`] describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CudaResource {
    /// An array.
    Array(CudaArray),
    /// An array with mipmap levels.
    MipmappedArray(CudaMipmappedArray),
    /// One row of elements in device memory.
    Linear(CudaLinearResource),
    /// Rows of elements in device memory.
    Pitch2D(CudaPitch2DResource),
}

/// The `linear` member of `CUDA_RESOURCE_DESC`.
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", no_buffer)]
pub struct CudaLinearResource {
    /// The first element, at a multiple of the device's texture alignment.
    #[doc(alias = "devPtr")]
    pub dev_ptr: CudaDevicePtr,
    /// How a channel is stored.
    pub format: CudaArrayFormat,
    /// The channels in an element: 1, 2 or 4.
    #[doc(alias = "numChannels")]
    pub num_channels: u32,
    /// The length of the row, in bytes.
    #[doc(alias = "sizeInBytes")]
    pub size_in_bytes: usize,
}

/// The `pitch2D` member of `CUDA_RESOURCE_DESC`.
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", no_buffer)]
pub struct CudaPitch2DResource {
    /// The first element, at a multiple of the device's texture alignment.
    #[doc(alias = "devPtr")]
    pub dev_ptr: CudaDevicePtr,
    /// How a channel is stored.
    pub format: CudaArrayFormat,
    /// The channels in an element: 1, 2 or 4.
    #[doc(alias = "numChannels")]
    pub num_channels: u32,
    /// The elements in a row.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The bytes from one row to the next: a multiple of the device's texture pitch alignment.
    #[doc(alias = "pitchInBytes")]
    pub pitch_in_bytes: usize,
}

native_enum! {
    /// The tag of a [`CudaResourceDesc`].
    #[doc(alias = "CUresourcetype")]
    pub struct CudaResourceType(u32) {
        /// An array.
        ARRAY = 0,
        /// An array with mipmap levels.
        MIPMAPPED_ARRAY = 1,
        /// One row of elements in device memory.
        LINEAR = 2,
        /// Rows of elements in device memory.
        PITCH2D = 3,
    }
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(c), no_buffer)]
pub(crate) union ResourceUnion {
    pub(crate) array: ArrayMember,
    pub(crate) mipmap: MipmapMember,
    pub(crate) linear: CudaLinearResource,
    #[native(c_name = "pitch2D")]
    pub(crate) pitch_2d: CudaPitch2DResource,
    pub(crate) reserved: ReservedMember,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", no_buffer)]
pub(crate) struct ArrayMember {
    pub(crate) h_array: CudaArray,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(c), rename_all = "camelCase", no_buffer)]
pub(crate) struct MipmapMember {
    pub(crate) h_mipmapped_array: CudaMipmappedArray,
}

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(layout(c), no_buffer)]
pub(crate) struct ReservedMember {
    pub(crate) reserved: [i32; 32],
}
