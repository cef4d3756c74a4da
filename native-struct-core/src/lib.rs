//! Share a struct with a GPU API. `#[derive(NativeStruct)]` gives it accessors, layout constants and buffers, and a wrong
//! layout fails the build, naming the field and the fix.
//!
//! ```
//! use native_struct_core::prelude::*;
//!
//! #[derive(NativeStruct, Clone, Copy)]
//! #[repr(C)]
//! #[native(layout(std140))]
//! struct Light {
//!     color: [f32; 3],
//!     #[native(default = 1.0, offset = 12)]
//!     power: f32,
//! }
//!
//! let frame = MemoryStack::push();
//! let mut lights = LightBuffer::create_in(2, &frame);
//! lights[1].set_color_at(0, 0.5).set_power(60.0);
//!
//! let mut mapped = [0; 32];
//! lights.copy_to(&mut mapped)?;
//! assert_eq!(Light::read_from(&mapped[16..])?.power(), 60.0);
//! # Ok::<(), native_struct_core::BytesError>(())
//! ```
//!
//! # Features
//!
//! Without `std` the crate is `no_std`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `derive` (default) | the two derives |
//! | `alloc` (default) | `Heap`, `NativeBox`, `StructBuffer`, and each struct's buffer alias |
//! | `bumpalo` (default) | bumpalo's `Bump` as an allocator and an arena |
//! | `std` (default) | `MemoryStack`, `Frame` and `Malloc` |
//! | `build-wgsl`, `build-spirv` | the attributes `wgsl(…)` and `spirv(…)`, with which the build reads a shader |
//! | `wgpu-30`, `wgpu-31` | wgpu's mapped memory as a `GpuSink`, and `wgpu_30::vertex_layout` or `wgpu_31::vertex_layout` |
//! | `glam-0_30`, `glam-0_33`, `glam-0_34`, `mint-0_5` | that crate's vectors, quaternions and matrices as fields |
//! | `nalgebra-0_35` | the same for nalgebra, which needs Rust 1.89 |
//! | `half-2` | `half::f16` and `half::bf16` as fields |
//! | `bytemuck`, `serde` | their traits for `Bool32`, `F16`, `Padded` and `DeviceAddress` |
//! | `verify-c` | `verify::CHeader`, for tests against a C header |
//! | `verify-wgsl`, `verify-spirv` | `verify::Shader`, for tests against a shader |
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each group imports only from the groups above it.
mod layout;

mod placement;
#[cfg_attr(
    not(all(feature = "verify-c", feature = "verify-wgsl")),
    allow(dead_code, reason = "parts serve only the checks")
)]
mod proof;
#[cfg_attr(
    not(all(feature = "verify-c", feature = "verify-wgsl")),
    allow(dead_code, reason = "parts serve only the checks")
)]
mod shader;

mod types;

mod bytes;
mod encode;
mod field;
mod native_struct;
pub mod views;

mod memory;

mod buffer;
mod chain;
#[cfg(feature = "alloc")]
mod declarations;
mod gpu;
mod vertex;

#[cfg(any(feature = "build-spirv", feature = "build-wgsl", feature = "verify-spirv", feature = "verify-wgsl"))]
mod comparison;
mod interop;

#[cfg(any(feature = "verify-c", feature = "verify-spirv", feature = "verify-wgsl"))]
pub mod verify;

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;

#[cfg(feature = "bumpalo")]
pub use bumpalo::Bump;
#[cfg(feature = "derive")]
pub use native_struct_derive::{NativeStruct, NativeType};

pub use self::buffer::{Buffer, BufferMut, Strided, StridedMut};
#[cfg(feature = "alloc")]
pub use self::buffer::{IntoIter, StructBuffer};
pub use self::bytes::BytesError;
pub use self::chain::{Chainable, ExtendsChain, StructChain};
#[cfg(feature = "alloc")]
pub use self::declarations::{DeclarationError, GlslLayout, ShaderDeclarations};
pub use self::field::Field;
#[cfg(feature = "alloc")]
pub use self::gpu::{GpuBytes, TailBox, TailBoxError};
pub use self::gpu::{GpuData, GpuElement, GpuSink, HasTail, RawSink, ReadGpu, Spaced, WithTail};
pub use self::layout::{BitField, FieldLayout, Hole, Scalar, StructLayout, TypeKind, TypeLayout};
#[cfg(all(feature = "std", any(unix, windows)))]
pub use self::memory::Malloc;
#[cfg(target_has_atomic = "ptr")]
pub use self::memory::Tracking;
pub use self::memory::{AllocError, Allocator, Arena, ArenaStrError};
#[cfg(feature = "std")]
pub use self::memory::{Frame, MemoryStack};
#[cfg(feature = "alloc")]
pub use self::memory::{Heap, NativeBox};
pub use self::native_struct::NativeStruct;
pub use self::types::{
    AnyBits, Bool32, CStrPtr, DeviceAddress, F16, InlineStrError, NativeType, NoPadding, Padded, Ptr, PtrMut,
    WriteBytes,
};
#[cfg(feature = "wgpu-30")]
pub use self::vertex::wgpu_30;
#[cfg(feature = "wgpu-31")]
pub use self::vertex::wgpu_31;
pub use self::vertex::{VertexAttribute, VertexFormat, VertexLayout};

/// The derives and the traits whose methods most programs call.
pub mod prelude {
    #[cfg(feature = "std")]
    pub use crate::MemoryStack;
    pub use crate::{
        Arena as _, Buffer as _, BufferMut as _, GpuData as _, GpuElement as _, NativeStruct, NativeType,
        VertexLayout as _,
    };
}
