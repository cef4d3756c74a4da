//! The kind and size of an image.

use core::fmt;
use core::hash::{Hash, Hasher};

use native_struct_core::{NativeStruct, NativeType};

use super::{ClMem, ClMemObjectType};

/// The kind and size of an image, for `clCreateImage`.
///
/// Start from the constructor of a kind, and [`validate`](Self::validate) the result.
///
/// ```
/// use native_struct_bindings::opencl::{ClImageDesc, ClMemObjectType};
///
/// let desc = ClImageDesc::image_2d(640, 480).with_image_row_pitch(4096);
/// assert_eq!(desc.image_type, ClMemObjectType::IMAGE2D);
/// ```
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[native(layout(c), c_name = "cl_image_desc", default, set_all)]
#[doc(alias = "cl_image_desc", alias = "CLImageDescImpl")]
pub struct ClImageDesc {
    /// The kind of image, which decides the extents that count.
    pub image_type: ClMemObjectType,
    _padding: Padding,
    /// The width in pixels.
    pub image_width: usize,
    /// The height in pixels, of a 2D or 3D image or a 2D array.
    pub image_height: usize,
    /// The depth in pixels, of a 3D image.
    pub image_depth: usize,
    /// The number of images in an array.
    pub image_array_size: usize,
    /// The bytes from one row to the next in the host's data or the buffer, or 0 if the rows have no gaps.
    pub image_row_pitch: usize,
    /// The bytes from one slice of a 3D image, or one image of an array, to the next, or 0 if they have no gaps.
    pub image_slice_pitch: usize,
    /// The number of mipmap levels: 0, unless the device has `cl_khr_mipmap_image`.
    pub num_mip_levels: u32,
    /// The samples in a pixel: always 0.
    pub num_samples: u32,
    /// The memory object whose bytes the image shares, or `NULL`. C also calls it `mem_object`.
    #[doc(alias = "mem_object")]
    pub buffer: ClMem,
}

impl ClImageDesc {
    /// A 1D image.
    #[must_use]
    pub const fn image_1d(width: usize) -> Self {
        Self::of_kind(ClMemObjectType::IMAGE1D, width)
    }

    /// A 1D image over the bytes of `buffer`.
    #[must_use]
    pub const fn image_1d_buffer(buffer: ClMem, width: usize) -> Self {
        Self::of_kind(ClMemObjectType::IMAGE1D_BUFFER, width).with_buffer(buffer)
    }

    /// An array of 1D images.
    #[must_use]
    pub const fn image_1d_array(width: usize, array_size: usize) -> Self {
        Self::of_kind(ClMemObjectType::IMAGE1D_ARRAY, width).with_image_array_size(array_size)
    }

    /// A 2D image.
    #[must_use]
    pub const fn image_2d(width: usize, height: usize) -> Self {
        Self::of_kind(ClMemObjectType::IMAGE2D, width).with_image_height(height)
    }

    /// A 2D image over the bytes of `buffer`, for a device with `cl_khr_image2d_from_buffer`.
    ///
    /// A row, with any `image_row_pitch`, must span a multiple of `CL_DEVICE_IMAGE_PITCH_ALIGNMENT` pixels.
    #[must_use]
    pub const fn image_2d_from_buffer(buffer: ClMem, width: usize, height: usize) -> Self {
        Self::image_2d(width, height).with_buffer(buffer)
    }

    /// An array of 2D images.
    #[must_use]
    pub const fn image_2d_array(width: usize, height: usize, array_size: usize) -> Self {
        Self::of_kind(ClMemObjectType::IMAGE2D_ARRAY, width).with_image_height(height).with_image_array_size(array_size)
    }

    /// A 3D image.
    #[must_use]
    pub const fn image_3d(width: usize, height: usize, depth: usize) -> Self {
        Self::of_kind(ClMemObjectType::IMAGE3D, width).with_image_height(height).with_image_depth(depth)
    }

    const fn of_kind(image_type: ClMemObjectType, image_width: usize) -> Self {
        Self { image_type, image_width, ..Self::DEFAULT }
    }
}

/// Fills the hole after `image_type`, so that the byte views work. C may leave anything there, so all values are equal.
#[derive(NativeType, Clone, Copy, Eq)]
#[repr(transparent)]
struct Padding([u8; align_of::<usize>().saturating_sub(size_of::<ClMemObjectType>())]);

impl PartialEq for Padding {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Padding {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Debug for Padding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("_")
    }
}
