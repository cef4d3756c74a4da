//! Layout descriptors: what the compiler made of a type, as constant data.

pub(crate) mod build;
mod display;
mod struct_layout;
mod type_layout;

pub use self::struct_layout::{BitField, FieldLayout, Hole, ShaderHint, StructLayout};
pub use self::type_layout::{Scalar, TypeKind, TypeLayout};
