//! What `#[derive(Bindings)]` implements, and what it asks of the types of fields. It knows no API.

mod binding;
#[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
mod check;
mod field;
#[cfg(any(feature = "ash-0_38", feature = "wgpu-30", feature = "wgpu-31"))]
mod lists;

pub use self::binding::{Binding, Bindings};

/// What generated code and the adapters need. None of it is public API.
#[doc(hidden)]
pub mod private {
    pub use core::option::Option::{None, Some};

    pub use native_struct_names::Stages;
    pub use native_struct_names::resource::{Access, Dimension, Resource, SamplerKind, Samples, TexelFormat};

    pub use super::binding::{Binding, Pairing};
    #[cfg(any(feature = "build-spirv", feature = "build-wgsl"))]
    pub use super::check::{FieldCheck, check_field};
    pub use super::field::{Api, Bind, BindField, BindsTo, FieldType, NoResource, Probe, contents, count};
}

#[cfg(any(feature = "ash-0_38", feature = "wgpu-30", feature = "wgpu-31"))]
pub(crate) use self::{field::FieldKind, lists::Descriptors};
