//! Vulkan, OpenCL and CUDA descriptors whose layouts are proved against the real headers.
//!
//! The crate links no driver and loads none. It sits beside ash, opencl3 and cudarc: fill a descriptor here, and pass
//! its address to their calls. Each struct derives [`NativeStruct`](native_struct_core::NativeStruct), whose
//! methods come with [`prelude`]. The rest of core is at [`native_struct_core`], so this crate is the only dependency.
//!
//! ```
//! use native_struct_bindings::opencl::{ClChannelOrder, ClChannelType, ClImageDesc, ClImageFormat};
//!
//! let format = ClImageFormat::new(ClChannelOrder::RGBA, ClChannelType::UNORM_INT8);
//! let desc = ClImageDesc::image_2d(640, 480).with_image_row_pitch(2048);
//! let pixels = vec![0; 2048 * 480];
//!
//! let error = desc.validate(format, Some(&pixels)).unwrap_err();
//! assert_eq!(error.to_string(), "`image_row_pitch` is 2048, but must be 0 or at least 2560, the bytes in a row");
//! ```
//!
//! # Names
//!
//! Fields have their C names in snake case, and a search for the C name finds them. A value of an enum or a flag drops
//! the prefix and suffix that its type implies: `VK_GPA_PERF_BLOCK_SQ_AMD` is [`vulkan::VkGpaPerfBlockAMD::SQ`]. Enums
//! and flags keep whatever a driver writes, named or not.
//!
//! # Features
//!
//! The crate is `no_std` under every feature.
//!
//! | Feature | Adds |
//! |---|---|
//! | `alloc` (default) | a buffer alias for each struct, and `vulkan::GpaPerfBlocks` |
//! | `ash-0_38` | the traits that ash 0.38's `push_next` and debug utilities take |
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod macros;

pub mod cuda;
pub mod opencl;
pub mod vulkan;

mod assertions;

pub use native_struct_core;

/// The traits that give each descriptor `create`, `as_ptr` and the rest: core's prelude.
pub mod prelude {
    pub use native_struct_core::prelude::*;
}
