//! Layout descriptors: what the compiler made of a type, as constant data.

pub(crate) mod build;
pub(crate) mod description;
mod descriptors;
mod display;
mod encoding;
pub(crate) mod pointee;
pub(crate) mod rule;
mod shape;
mod struct_layout;
mod type_layout;

pub use self::descriptors::{BitField, FieldLayout, Scalar, ShaderHint, StructLayout, TypeKind, TypeLayout, Unit};
pub(crate) use self::descriptors::{CountField, NamedTypes, Role, Sign, TypeName};
pub use self::encoding::Encoding;
pub(crate) use self::shape::Shape;
pub use self::struct_layout::Hole;

/// What generated code needs of this module.
pub(crate) mod private {
    pub use super::build::{bit_field, newtype, signed, unsigned};
    pub use super::description::{Description, describe};
    pub use super::{Encoding, ShaderHint, Unit};
}
