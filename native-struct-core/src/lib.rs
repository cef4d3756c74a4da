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
//! | `derive` (default) | the derives, and the macros that read a shader |
//! | `alloc` (default) | `Heap`, `NativeBox`, `StructBuffer`, and each struct's buffer alias |
//! | `bumpalo` (default) | bumpalo's `Bump` as an allocator and an arena |
//! | `std` (default) | `MemoryStack`, `Frame` and `Malloc` |
//! | `build-wgsl`, `build-spirv` | the attributes `wgsl(…)` and `spirv(…)`, with which the build reads a shader |
//! | `wgpu-30`, `wgpu-31` | `wgpu_30` or `wgpu_31`: typed buffers, bind groups and vertex layouts; wgpu's mapped memory as a `GpuSink` |
//! | `ash-0_38` | `ash_0_38`: descriptor sets, push constants, specialization and vertex inputs |
//! | `glam-0_30`, `glam-0_33`, `glam-0_34`, `mint-0_5` | that crate's vectors, quaternions and matrices as fields |
//! | `nalgebra-0_35` | the same for nalgebra, which needs Rust 1.89 |
//! | `half-2` | `half::f16` and `half::bf16` as fields |
//! | `bytemuck`, `serde` | their traits for `Bool32`, `F16`, `Padded` and `DeviceAddress` |
//! | `verify-c` | `verify::CHeader`, for tests against a C header |
//! | `verify-wgsl`, `verify-spirv` | `verify::Shader`, for tests against a shader |
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(any(feature = "ash-0_38", feature = "wgpu-30", feature = "wgpu-31"))]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "ash-0_38")]
pub mod ash_0_38;
mod bindings;
#[cfg(feature = "derive")]
mod macros;
mod native_enum;
#[cfg(any(feature = "verify-c", feature = "verify-spirv", feature = "verify-wgsl"))]
pub mod verify;
#[cfg(feature = "wgpu-30")]
pub mod wgpu_30;
#[cfg(feature = "wgpu-31")]
pub mod wgpu_31;

// What needs a feature is named beside the glob, so that the compiler can tell a user which feature is off.
#[cfg(feature = "bumpalo")]
pub use native_struct_base::Bump;
#[cfg(all(feature = "std", any(unix, windows)))]
#[doc(inline)]
pub use native_struct_base::Malloc;
#[doc(inline)]
pub use native_struct_base::*;
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use native_struct_base::{
    DeclarationError, GlslLayout, GpuBytes, Heap, IntoIter, NativeBox, ShaderDeclarations, StructBuffer, TailBox,
    TailBoxError,
};
#[cfg(feature = "std")]
#[doc(inline)]
pub use native_struct_base::{Frame, MemoryStack};
#[cfg(feature = "derive")]
pub use native_struct_derive::{Bindings, NativeStruct, NativeType};

#[doc(hidden)]
pub use self::bindings::private as __bindings;
pub use self::bindings::{Binding, Bindings};

/// What this crate's own macros call.
#[cfg(feature = "derive")]
#[doc(hidden)]
pub mod __macros {
    pub use native_struct_derive::{NativeEnum, shader_const, vertex_inputs, workgroup_size};
}

/// The derives and the traits whose methods most programs call.
pub mod prelude {
    #[cfg(feature = "std")]
    #[doc(no_inline)]
    pub use native_struct_base::MemoryStack;
    #[doc(no_inline)]
    pub use native_struct_base::prelude::*;
    #[cfg(feature = "derive")]
    #[doc(no_inline)]
    pub use native_struct_derive::{NativeStruct, NativeType};

    #[doc(no_inline)]
    pub use crate::Bindings;
}
