//! Share a struct with a GPU API.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each group imports only from the groups above it.
#[cfg(feature = "glam-0_34")]
mod interop;
mod layout;
mod proof;
mod types;

mod bytes;
mod field;
mod native_struct;

mod memory;

mod buffer;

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
pub use self::field::Field;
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
    AnyBits, Bool32, CStrPtr, F16, InlineStrError, NativeType, NoPadding, Padded, Ptr, PtrMut, WriteBytes,
};

/// The derives and the traits whose methods most programs call.
pub mod prelude {
    #[cfg(feature = "std")]
    pub use crate::MemoryStack;
    pub use crate::{Arena as _, Buffer as _, BufferMut as _, NativeStruct, NativeType};
}
