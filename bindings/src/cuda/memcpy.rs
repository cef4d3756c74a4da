//! Copies of rectangles between the host, the device and arrays.

use core::ffi::c_void;

use native_struct_core::{AnyBits, NativeStruct, NoPadding, Ptr, PtrMut, native_enum};

use super::{CudaArray, CudaDevicePtr};

/// The argument of `cuMemcpy2D_v2`. It keeps host memory borrowed for `'a`.
///
/// The `reading_` and `writing_` methods each set one end of the copy, with the memory type that goes with it.
///
/// ```
/// use native_struct_bindings::cuda::{CudaArray, CudaMemcpy2D, CudaMemoryType};
///
/// # let array = CudaArray::NULL;
/// let texels = [0.0_f32; 8 * 3];
/// let upload = CudaMemcpy2D::new(32, 3).reading_host(&texels, 32).writing_array(array);
/// assert_eq!(upload.src_memory_type, CudaMemoryType::HOST);
/// ```
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[native(layout(c), c_name = "CUDA_MEMCPY2D", rename_all = "camelCase", default)]
#[doc(alias = "CUDA_MEMCPY2D")]
pub struct CudaMemcpy2D<'a> {
    /// Where the rectangle starts in a row of the source, in bytes.
    #[doc(alias = "srcXInBytes")]
    pub src_x_in_bytes: usize,
    /// The rectangle's first row in the source.
    #[doc(alias = "srcY")]
    pub src_y: usize,
    /// Which of the next three fields is the source.
    #[doc(alias = "srcMemoryType")]
    pub src_memory_type: CudaMemoryType,
    /// The source, for `HOST`.
    #[doc(alias = "srcHost")]
    pub src_host: Ptr<'a, c_void>,
    /// The source, for `DEVICE` and `UNIFIED`.
    #[doc(alias = "srcDevice")]
    pub src_device: CudaDevicePtr,
    /// The source, for `ARRAY`.
    #[doc(alias = "srcArray")]
    pub src_array: CudaArray,
    /// The bytes from one row of the source to the next. An array ignores it.
    #[doc(alias = "srcPitch")]
    pub src_pitch: usize,
    /// Where the rectangle starts in a row of the destination, in bytes.
    #[doc(alias = "dstXInBytes")]
    pub dst_x_in_bytes: usize,
    /// The rectangle's first row in the destination.
    #[doc(alias = "dstY")]
    pub dst_y: usize,
    /// Which of the next three fields is the destination.
    #[doc(alias = "dstMemoryType")]
    pub dst_memory_type: CudaMemoryType,
    /// The destination, for `HOST`.
    #[doc(alias = "dstHost")]
    pub dst_host: PtrMut<'a, c_void>,
    /// The destination, for `DEVICE` and `UNIFIED`.
    #[doc(alias = "dstDevice")]
    pub dst_device: CudaDevicePtr,
    /// The destination, for `ARRAY`.
    #[doc(alias = "dstArray")]
    pub dst_array: CudaArray,
    /// The bytes from one row of the destination to the next. An array ignores it.
    #[doc(alias = "dstPitch")]
    pub dst_pitch: usize,
    /// The width of the rectangle, in bytes.
    #[doc(alias = "WidthInBytes")]
    #[native(c_name = "WidthInBytes")]
    pub width_in_bytes: usize,
    /// The height of the rectangle, in rows.
    #[doc(alias = "Height")]
    #[native(c_name = "Height")]
    pub height: usize,
}

impl<'a> CudaMemcpy2D<'a> {
    /// A copy of `height` rows of `width_in_bytes`, which still needs its two ends.
    #[must_use]
    pub const fn new(width_in_bytes: usize, height: usize) -> Self {
        Self { width_in_bytes, height, ..Self::DEFAULT }
    }

    /// Reads from host memory whose rows are `pitch` bytes apart.
    ///
    /// # Panics
    ///
    /// If the rectangle, with the size and origin that it has now, is wider than `pitch` or ends outside `data`.
    #[must_use]
    #[track_caller]
    pub fn reading_host<T: NoPadding>(self, data: &'a [T], pitch: usize) -> Self {
        self.assert_fits(self.src_x_in_bytes, self.src_y, pitch, size_of_val(data));
        Self { src_memory_type: CudaMemoryType::HOST, src_host: Ptr::from_slice(data).cast(), src_pitch: pitch, ..self }
    }

    /// Reads from device memory whose rows are `pitch` bytes apart.
    #[must_use]
    pub const fn reading_device(self, data: CudaDevicePtr, pitch: usize) -> Self {
        Self { src_memory_type: CudaMemoryType::DEVICE, src_device: data, src_pitch: pitch, ..self }
    }

    /// Reads from an array.
    #[must_use]
    pub const fn reading_array(self, array: CudaArray) -> Self {
        Self { src_memory_type: CudaMemoryType::ARRAY, src_array: array, ..self }
    }

    /// Writes to host memory whose rows are `pitch` bytes apart.
    ///
    /// # Panics
    ///
    /// If the rectangle, with the size and origin that it has now, is wider than `pitch` or ends outside `data`.
    #[must_use]
    #[track_caller]
    pub fn writing_host<T: AnyBits>(self, data: &'a mut [T], pitch: usize) -> Self {
        self.assert_fits(self.dst_x_in_bytes, self.dst_y, pitch, size_of_val(data));
        let dst_host = PtrMut::from_slice(data).cast();
        Self { dst_memory_type: CudaMemoryType::HOST, dst_host, dst_pitch: pitch, ..self }
    }

    /// Writes to device memory whose rows are `pitch` bytes apart.
    #[must_use]
    pub const fn writing_device(self, data: CudaDevicePtr, pitch: usize) -> Self {
        Self { dst_memory_type: CudaMemoryType::DEVICE, dst_device: data, dst_pitch: pitch, ..self }
    }

    /// Writes to an array.
    #[must_use]
    pub const fn writing_array(self, array: CudaArray) -> Self {
        Self { dst_memory_type: CudaMemoryType::ARRAY, dst_array: array, ..self }
    }

    /// The driver cannot know how long host memory is, and would run past its end.
    #[track_caller]
    fn assert_fits(&self, x: usize, y: usize, pitch: usize, len: usize) {
        if self.width_in_bytes == 0 || self.height == 0 {
            return;
        }
        let row_end = x as u128 + self.width_in_bytes as u128;
        assert!(row_end <= pitch as u128, "the rectangle ends at byte {row_end} of a row, but the pitch is {pitch}");
        let last_row = y as u128 + self.height as u128 - 1;
        let end = last_row.saturating_mul(pitch as u128).saturating_add(row_end);
        assert!(end <= len as u128, "the rectangle ends at byte {end}, but the slice has {len} bytes");
    }
}

native_enum! {
    /// Where memory lies. Zero, which a new struct has, is none of these.
    #[doc(alias = "CUmemorytype")]
    pub struct CudaMemoryType(u32) {
        /// On the host.
        HOST = 1,
        /// On the device, at an address.
        DEVICE = 2,
        /// In a CUDA array.
        ARRAY = 3,
        /// At an address that the host and the device share.
        UNIFIED = 4,
    }
}
