//! `VK_AMD_gpa_interface`: performance counters, thread traces and clock control on AMD GPUs.
//!
//! # Chains
//!
//! A fresh struct has its `s_type`, and a null `p_next`. Neither field is public, so neither assignment nor `field!`
//! reaches it. Nor can a struct that has them be made from bytes.
//!
//! Two ways to a wrong header remain. [`unchain`](VkPhysicalDeviceGpaFeaturesAMD::unchain) repairs both.
//!
//! - `ZEROED` and `clear`, which every native struct has, set `s_type` to zero. Use `DEFAULT` or `create`.
//! - ash's `push_next` writes `p_next`, and the struct and its copies keep that address after the chain is gone. A
//!   second `push_next` follows it, as it does in ash's own structs, which is undefined behaviour if the struct there
//!   has moved or died. Write `push_next(features.unchain())` for a struct that has been in a chain.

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
