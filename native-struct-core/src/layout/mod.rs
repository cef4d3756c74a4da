//! Layout descriptors: what the compiler made of a type, as constant data.

pub(crate) mod build;
pub(crate) mod description;
mod display;
mod shape;
mod struct_layout;
mod type_layout;

pub(crate) use self::shape::Shape;
pub use self::struct_layout::{BitField, FieldLayout, Hole, ShaderHint, StructLayout};
pub(crate) use self::type_layout::{Role, TypeName};
pub use self::type_layout::{Scalar, TypeKind, TypeLayout};
