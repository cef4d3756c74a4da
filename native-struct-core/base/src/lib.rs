//! All of native-struct-core but the derives. Depend on that crate, not on this one.
//!
//! A crate that re-exports a derive has to wait for it, and for syn. Cargo builds this one beside them.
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

#[cfg(feature = "comparison")]
mod comparison;
mod interop;

#[cfg(any(feature = "verify-c", feature = "verify-spirv", feature = "verify-wgsl"))]
pub mod verify;

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;

#[cfg(feature = "bumpalo")]
pub use bumpalo::Bump;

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

/// The traits whose methods most programs call.
pub mod prelude {
    #[cfg(feature = "std")]
    pub use crate::MemoryStack;
    pub use crate::{
        Arena as _, Buffer as _, BufferMut as _, GpuData as _, GpuElement as _, NativeStruct, NativeType,
        VertexLayout as _,
    };
}
