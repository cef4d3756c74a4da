//! Memory objects, and the parts of buffers.

use native_struct_core::{NativeStruct, native_enum};

use crate::macros::pointer_handle;

pointer_handle! {
    /// The handle of a buffer or an image. It does not keep the object alive.
    #[doc(alias = "cl_mem")]
    pub struct ClMem;
}

/// A part of a buffer, for `clCreateSubBuffer` with [`ClBufferCreateType::REGION`].
#[derive(NativeStruct, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[native(layout(c), c_name = "cl_buffer_region", default, set_all)]
#[doc(alias = "cl_buffer_region")]
pub struct ClBufferRegion {
    /// Where the part starts, in bytes. It must be aligned to `CL_DEVICE_MEM_BASE_ADDR_ALIGN`, which counts bits.
    pub origin: usize,
    /// The length of the part, in bytes.
    pub size: usize,
}

native_enum! {
    /// How `clCreateSubBuffer` is told which part to take.
    #[doc(alias = "cl_buffer_create_type")]
    pub struct ClBufferCreateType(u32) {
        /// By a [`ClBufferRegion`].
        REGION = 0x1220,
    }

    /// The kind of a memory object.
    #[doc(alias = "cl_mem_object_type")]
    pub struct ClMemObjectType(u32) {
        /// A buffer.
        BUFFER = 0x10F0,
        /// A 2D image.
        IMAGE2D = 0x10F1,
        /// A 3D image.
        IMAGE3D = 0x10F2,
        /// An array of 2D images.
        IMAGE2D_ARRAY = 0x10F3,
        /// A 1D image.
        IMAGE1D = 0x10F4,
        /// An array of 1D images.
        IMAGE1D_ARRAY = 0x10F5,
        /// A 1D image over the bytes of a buffer.
        IMAGE1D_BUFFER = 0x10F6,
        /// A pipe.
        PIPE = 0x10F7,
    }
}
