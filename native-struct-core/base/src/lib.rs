//! What native-struct-core has without `std` and without the derives. Depend on that crate, not on this one.
//!
//! A crate that re-exports a derive has to wait for it, and for syn. Cargo builds this one beside them.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each of the five folders imports only from those before it.
#[allow(missing_docs, reason = "it is public only to native-struct-core")]
mod text;

mod model;

#[allow(missing_docs, reason = "it is public only to native-struct-core")]
mod check;

mod value;

mod upload;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

#[cfg(feature = "bumpalo")]
pub use bumpalo::Bump;

pub use self::model::layout::{BitField, FieldLayout, Hole, Scalar, StructLayout, TypeKind, TypeLayout};
pub use self::model::placement::GpuLayout;
pub use self::model::vertex::{VertexAttribute, VertexFormat, VertexInputs};
#[cfg(feature = "alloc")]
pub use self::upload::GpuBytes;
#[cfg(feature = "alloc")]
pub use self::upload::declarations::{DeclarationError, GlslLayout, ShaderDeclarations};
pub use self::upload::{
    Fills, GpuData, GpuElement, GpuField, GpuSink, HasItems, Kernel, KernelArg, KernelArgs, Overrides, PushConstants,
    RawSink, ReadBack, ReadGpu, Spaced, Specialization, Specialized, VertexLayout, WithTail,
};
pub use self::value::buffer::{Buffer, BufferMut, Strided, StridedMut};
#[cfg(feature = "alloc")]
pub use self::value::buffer::{IntoIter, StructBuffer};
pub use self::value::bytes::BytesError;
pub use self::value::chain::{Chainable, ExtendsChain, StructChain};
pub use self::value::field::Field;
#[cfg(all(feature = "std", any(unix, windows)))]
pub use self::value::memory::Malloc;
#[cfg(target_has_atomic = "ptr")]
pub use self::value::memory::Tracking;
pub use self::value::memory::{AllocError, Allocator, Arena, ArenaStrError};
#[cfg(feature = "std")]
pub use self::value::memory::{Frame, MemoryStack};
#[cfg(feature = "alloc")]
pub use self::value::memory::{Heap, NativeBox};
pub use self::value::native_struct::NativeStruct;
pub use self::value::tail::{HasTail, Head};
#[cfg(feature = "alloc")]
pub use self::value::tail::{TailBox, TailBoxError};
pub use self::value::types::{
    AnyBits, Bool32, CStrPtr, Described, DeviceAddress, F16, InlineStrError, LocalMemory, MemObject, NativeType,
    NoPadding, Padded, Ptr, PtrMut, WriteBytes,
};
pub use self::value::views;

/// The traits whose methods most programs call.
pub mod prelude {
    #[doc(hidden)]
    pub use crate::__private::UnstatedLayout;
    #[cfg(feature = "std")]
    pub use crate::MemoryStack;
    pub use crate::{
        Arena as _, Buffer as _, BufferMut as _, GpuData as _, GpuElement as _, Kernel as _, NativeStruct, NativeType,
        Specialized as _, VertexLayout as _,
    };
}
