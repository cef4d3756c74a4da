//! C's view of the three descriptors: each member of `items[index]` as a number, in order.

use core::ffi::c_void;

/// Stores the members in `numbers`, and returns how many there are.
pub type Read = unsafe extern "C" fn(items: *const c_void, index: usize, numbers: *mut f64) -> usize;

/// Sets the members from `numbers`, and returns how many there are.
pub type Write = unsafe extern "C" fn(items: *mut c_void, index: usize, numbers: *const f64) -> usize;

/// The functions for `VkGpaPerfBlockPropertiesAMD`.
pub const PERF_BLOCK: (Read, Write) = (read_perf_block, write_perf_block);
/// The functions for `cl_image_desc`.
pub const IMAGE_DESC: (Read, Write) = (read_image_desc, write_image_desc);
/// The functions for `CUDA_TEXTURE_DESC`.
pub const TEXTURE_DESC: (Read, Write) = (read_texture_desc, write_texture_desc);

unsafe extern "C" {
    fn read_perf_block(items: *const c_void, index: usize, numbers: *mut f64) -> usize;
    fn read_image_desc(items: *const c_void, index: usize, numbers: *mut f64) -> usize;
    fn read_texture_desc(items: *const c_void, index: usize, numbers: *mut f64) -> usize;
    fn write_perf_block(items: *mut c_void, index: usize, numbers: *const f64) -> usize;
    fn write_image_desc(items: *mut c_void, index: usize, numbers: *const f64) -> usize;
    fn write_texture_desc(items: *mut c_void, index: usize, numbers: *const f64) -> usize;
}
