//! The names of memory on a device.

use native_struct_core::NativeType;

use crate::macros::pointer_handle;

/// An address on the device. It is as wide as a pointer on the host.
#[derive(NativeType, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
#[doc(alias = "CUdeviceptr")]
pub struct CudaDevicePtr(pub usize);

pointer_handle! {
    /// The handle of an array: texels in a layout of the driver's choice.
    #[doc(alias = "CUarray")]
    pub struct CudaArray;

    /// The handle of an array with mipmap levels.
    #[doc(alias = "CUmipmappedArray")]
    pub struct CudaMipmappedArray;
}
