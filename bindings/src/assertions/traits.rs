//! Asserts the traits that follow from a struct's fields, which a new field could change unnoticed.

use core::fmt::Debug;
use core::panic::RefUnwindSafe;

use native_struct_core::{AnyBits, NoPadding};
use static_assertions::{assert_impl_all, assert_not_impl_any};

use crate::cuda::*;
use crate::opencl::*;
use crate::vulkan::*;

macro_rules! assert_structs {
    (bytes_both_ways: $($ty:ty),+ $(,)?) => {
        $(assert_impl_all!($ty: AnyBits, NoPadding);)+
        assert_structs!(plain: $($ty),+);
    };
    (never_from_bytes: $($ty:ty),+ $(,)?) => {
        $(assert_not_impl_any!($ty: AnyBits);)+
        assert_structs!(plain: $($ty),+);
    };
    (plain: $($ty:ty),+ $(,)?) => {
        $(assert_impl_all!($ty: Send, Sync, Unpin, RefUnwindSafe, Debug, Default, PartialEq);)+
    };
}

assert_structs!(bytes_both_ways:
    VkGpaPerfBlockPropertiesAMD,
    VkGpaPerfCounterAMD,
    ClImageDesc,
    ClImageFormat,
    ClBufferRegion,
    CudaTextureDesc,
);

// `read_from` and `view_mut` would let safe code choose `s_type` and `p_next`, or forge a borrow.
assert_structs!(never_from_bytes:
    VkPhysicalDeviceGpaFeaturesAMD,
    VkPhysicalDeviceGpaPropertiesAMD<'static>,
    VkPhysicalDeviceGpaProperties2AMD,
    VkGpaSessionCreateInfoAMD,
    VkGpaSampleBeginInfoAMD<'static>,
    VkGpaDeviceClockModeInfoAMD,
    VkGpaDeviceGetClockInfoAMD,
    CudaMemcpy2D<'static>,
);

// `CudaResourceDesc::res` reads any member of the union, whichever was written.
assert_impl_all!(CudaLinearResource: AnyBits, NoPadding);
assert_impl_all!(CudaPitch2DResource: AnyBits, NoPadding);

assert_structs!(plain: CudaResourceDesc, CudaResourceViewDesc, CudaArray3DDescriptor);
