//! Share a struct with wgpu, Vulkan, CUDA or OpenCL. Write it as plain Rust, with no padding, and name its shader. Each field is
//! uploaded to where the shader reads it, each resource is bound where the shader declares it, and a struct or a binding that disagrees fails `cargo check`.
//!
//! ```wgsl
//! // shaders/light.wgsl
//! struct Light { position: vec3f, color: vec3f, casts_shadow: u32 }
//! @group(0) @binding(0) var<storage> lights: array<Light>;
//! @fragment fn main() -> @location(0) vec4f { return vec4f(lights[0].color, 1); }
//! ```
//!
#![cfg_attr(all(feature = "build-wgsl", feature = "wgpu-31"), doc = "```")]
#![cfg_attr(not(all(feature = "build-wgsl", feature = "wgpu-31")), doc = "```ignore")]
//! # use ::wgpu_31 as wgpu;
//! use native_struct_core::prelude::*;
//! use native_struct_core::wgpu_31::{BindingsLayout, GpuBuffer};
//!
//! #[derive(NativeStruct)]
//! #[native(wgsl("shaders/light.wgsl"), encode)]
//! struct Light { position: [f32; 3], color: [f32; 3], casts_shadow: bool }
//!
//! #[derive(Bindings)]
//! #[native(wgsl("shaders/light.wgsl"))]
//! struct Scene<'a> { lights: &'a GpuBuffer<[Light]> }
//!
//! fn bind(device: &wgpu::Device, lights: &[Light]) -> wgpu::BindGroup {
//!     let lights = GpuBuffer::new(device, "lights", wgpu::BufferUsages::STORAGE, lights);
//!     BindingsLayout::new(device).bind(device, &Scene { lights: &lights })
//! }
//! ```
//!
//! Rename `color` to `tint` in the shader, and the build says:
//!
//! ```text
//! error[E0080]: evaluation panicked: `Light` does not match the shader's `Light` (shaders/light.wgsl, set 0, binding 0):
//!               - `Light::color` is named `tint` in the shader: rename it, or mark it `#[native(c_name = "tint")]`
//! ```
//!
//! That needs the features `build-wgsl` and `wgpu-31`. Every attribute is listed with [the derive](macro@NativeStruct). The
//! repository's `docs` has the guides and the manual, whose overview lists the features.
//!
//! # By job
//!
//! | To | Start at |
//! |---|---|
//! | upload a value, and read it back | [`GpuData`], [`GpuElement`], [`GpuSink`] |
//! | upload a part, a run-time array or values at dynamic offsets | [`gpu_field!`], [`WithTail`], [`Spaced`] |
//! | bind resources | [the derive `Bindings`](macro@Bindings); the modules `wgpu_31`, `wgpu_30` and `ash_0_38` |
//! | feed a vertex shader | [`vertex_inputs!`], [`VertexLayout`] |
//! | take a number from a shader | [`shader_const!`], [`workgroup_size!`], [`Specialized`] |
//! | write a shader's structs from Rust's | [`ShaderDeclarations`] |
//! | launch a kernel | [`Kernel`], [`DeviceAddress`], [`MemObject`], [`LocalMemory`] |
//! | check in a test | the module `verify`, with `CHeader` and `Shader` |
//! | state a layout, or print it | [`assert_layout!`], [`assert_same_layout!`], [`StructLayout`], [`GpuLayout`] |
//! | declare a field | [`NativeType`](trait@NativeType), [`native_enum!`], [`Bool32`], [`F16`], [`Padded`], [`Ptr`], [`CStrPtr`] |
//! | pass structs to C | [`NativeStruct`](trait@NativeStruct), [`StructChain`], [`MemoryStack`], [`NativeBox`], [`StructBuffer`], [`TailBox`], [`Allocator`] |
//! | see bytes as structs | [`views`], [`Buffer`], [`Strided`], [`field!`] |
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
