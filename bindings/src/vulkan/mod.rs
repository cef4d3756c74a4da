//! `VK_AMD_gpa_interface`: performance counters, thread traces and clock control on AMD GPUs.
//!
//! # Chains
//!
//! Link these structs with a [`StructChain`](native_struct_core::StructChain), which borrows them, and unlinks them
//! when it is dropped. The root is one of Vulkan's own structs, as `cargo native-struct import vk.xml` writes them.
//! Each struct's docs name the roots that it extends, and one line lets it join yours.
//!
//! ```
//! use native_struct_bindings::vulkan::VkPhysicalDeviceGpaFeaturesAMD;
//! use native_struct_core::{ExtendsChain, StructChain, prelude::*};
//! # #[derive(NativeStruct, Clone, Copy)]
//! # #[repr(C)]
//! # struct VkPhysicalDeviceFeatures2 { s_type: i32, #[native(next)] p_next: *mut u8, features: [u32; 55] }
//! # fn get_physical_device_features2(_: *mut VkPhysicalDeviceFeatures2) {}
//!
//! impl ExtendsChain<VkPhysicalDeviceFeatures2> for VkPhysicalDeviceGpaFeaturesAMD {}
//!
//! let (mut features, mut gpa) = (VkPhysicalDeviceFeatures2::create(), VkPhysicalDeviceGpaFeaturesAMD::create());
//! get_physical_device_features2(StructChain::new(&mut features).push(&mut gpa).as_mut_ptr());
//! assert!(gpa.p_next().is_null());
//! ```
//!
//! A new struct has its `s_type`, and a null `p_next`. Neither field is public, and a struct that has them cannot be
//! made from bytes. `ZEROED` and `clear` do set `s_type` to zero, so use `DEFAULT` or `create`.
//!
//! With the feature `ash-0_38` the structs also go into ash's `push_next`: see
//! [`unchain`](VkPhysicalDeviceGpaFeaturesAMD::unchain) first.

#[cfg(feature = "ash-0_38")]
mod ash_0_38;
mod chain;
mod clock;
mod device;
mod perf_block;
#[cfg(feature = "alloc")]
mod query;
mod sample;

use core::ffi::CStr;

pub use self::chain::VkStructureType;
pub use self::clock::*;
pub use self::device::*;
pub use self::perf_block::*;
#[cfg(feature = "alloc")]
pub use self::query::{GpaPerfBlocks, GpaQueryError};
pub use self::sample::*;

/// The name to enable in `VkDeviceCreateInfo`.
pub const VK_AMD_GPA_INTERFACE_EXTENSION_NAME: &CStr = c"VK_AMD_gpa_interface";

/// The revision of the extension that this module describes.
pub const VK_AMD_GPA_INTERFACE_SPEC_VERSION: u32 = 1;
