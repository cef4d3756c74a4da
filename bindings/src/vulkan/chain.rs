//! `sType` and `pNext`, the header of each struct that can be in a chain.

use core::ffi::c_void;

use native_struct_core::{PtrMut, native_enum};

native_enum! {
    /// The tag by which a driver knows a struct. Only this extension's tags have names here.
    pub struct VkStructureType(i32) {
        /// [`VkPhysicalDeviceGpaFeaturesAMD`](super::VkPhysicalDeviceGpaFeaturesAMD).
        PHYSICAL_DEVICE_GPA_FEATURES = 1_000_133_000,
        /// [`VkPhysicalDeviceGpaPropertiesAMD`](super::VkPhysicalDeviceGpaPropertiesAMD).
        PHYSICAL_DEVICE_GPA_PROPERTIES = 1_000_133_001,
        /// [`VkGpaSampleBeginInfoAMD`](super::VkGpaSampleBeginInfoAMD).
        GPA_SAMPLE_BEGIN_INFO = 1_000_133_002,
        /// [`VkGpaSessionCreateInfoAMD`](super::VkGpaSessionCreateInfoAMD).
        GPA_SESSION_CREATE_INFO = 1_000_133_003,
        /// [`VkGpaDeviceClockModeInfoAMD`](super::VkGpaDeviceClockModeInfoAMD).
        GPA_DEVICE_CLOCK_MODE_INFO = 1_000_133_004,
        /// [`VkPhysicalDeviceGpaProperties2AMD`](super::VkPhysicalDeviceGpaProperties2AMD).
        PHYSICAL_DEVICE_GPA_PROPERTIES_2 = 1_000_133_005,
        /// [`VkGpaDeviceGetClockInfoAMD`](super::VkGpaDeviceGetClockInfoAMD).
        GPA_DEVICE_GET_CLOCK_INFO = 1_000_133_006,
    }
}

/// The type of `p_next`. A raw pointer would make its struct `AnyBits`, and so open the header to the byte views.
///
/// The lifetime is never handed out: the accessors deal in raw pointers.
pub(crate) type Next = PtrMut<'static, c_void>;

/// Gives these structs the accessors of their header.
macro_rules! header_methods {
    ($($ty:ty),+ $(,)?) => {$(
        impl $ty {
            /// The next struct of the chain that this one was last in, or null.
            #[inline]
            #[doc(alias = "pNext")]
            pub const fn p_next(&self) -> *mut core::ffi::c_void {
                self.p_next.as_ptr()
            }

            /// Links a struct after this one.
            ///
            /// # Safety
            ///
            /// `next` must be null or start a Vulkan chain. That chain must be valid for reads and writes whenever
            /// this struct, or a copy, is given to a driver or to ash's `push_next`.
            #[inline]
            pub const unsafe fn set_p_next(&mut self, next: *mut core::ffi::c_void) -> &mut Self {
                // SAFETY: `PtrMut` is a transparent raw pointer, and gives safe code no access to its target.
                self.p_next = unsafe { core::mem::transmute::<*mut core::ffi::c_void, Next>(next) };
                self
            }

            /// Gives `s_type` and `p_next` their defaults.
            ///
            /// Call it before ash's `push_next` takes a struct that has been in one of ash's chains, or a copy of one.
            /// That safe function follows the old `p_next`, which is undefined behaviour if its target has moved or
            /// died. A `StructChain` clears the links when it is dropped, so only one that was leaked needs this.
            #[inline]
            pub const fn unchain(&mut self) -> &mut Self {
                self.s_type = Self::DEFAULT.s_type;
                self.p_next = Next::NULL;
                self
            }
        }
    )+};
}
pub(crate) use header_methods;
